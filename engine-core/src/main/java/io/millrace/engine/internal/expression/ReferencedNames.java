package io.millrace.engine.internal.expression;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.glassfish.expressly.parser.AstBracketSuffix;
import org.glassfish.expressly.parser.AstDotSuffix;
import org.glassfish.expressly.parser.AstIdentifier;
import org.glassfish.expressly.parser.AstLambdaExpression;
import org.glassfish.expressly.parser.AstMethodArguments;
import org.glassfish.expressly.parser.AstString;
import org.glassfish.expressly.parser.AstValue;
import org.glassfish.expressly.parser.Node;

/** Finds the names that an expression reads: its free identifiers, and the variables that it requests by a literal. */
final class ReferencedNames {
    /** The members of {@code VariableScope} that a variable's name follows, as an argument, a key or a property. */
    private static final Set<String> VARIABLE_ACCESSORS = Set.of(
            "getVariable",
            "getVariableLocal",
            "getVariableInstance",
            "getVariableInstanceLocal",
            "getTransientVariable",
            "getTransientVariableLocal",
            "hasVariable",
            "hasVariableLocal",
            "getVariables",
            "getVariablesLocal",
            "variables",
            "variablesLocal");

    private static final Set<String> MAP_ACCESSORS = Set.of("get", "getOrDefault", "containsKey");

    private final Set<String> names = new HashSet<>();

    private ReferencedNames() {}

    static Set<String> find(Node root) {
        ReferencedNames search = new ReferencedNames();
        search.visit(root, Set.of());
        return Set.copyOf(search.names);
    }

    private void visit(Node node, Set<String> lambdaParameters) {
        switch (node) {
            case AstIdentifier identifier -> {
                if (!lambdaParameters.contains(identifier.getImage())) {
                    names.add(EscapedNames.restore(identifier.getImage()));
                }
            }
            case AstLambdaExpression lambda -> {
                Set<String> innerParameters = new HashSet<>(lambdaParameters);
                getChildren(lambda.jjtGetChild(0)).forEach(parameter -> innerParameters.add(parameter.getImage()));
                getChildren(lambda).forEach(child -> visit(child, innerParameters));
            }
            default -> {
                if (node instanceof AstValue) {
                    addRequestedVariables(node);
                }
                getChildren(node).forEach(child -> visit(child, lambdaParameters));
            }
        }
    }

    /** Flattens {@code execution.getVariables().get('a')} to {@code [getVariables, get, a]}, and adds {@code a}. */
    private void addRequestedVariables(Node value) {
        List<String> path = new ArrayList<>();
        for (Node suffix : getChildren(value)) {
            if (suffix instanceof AstDotSuffix) {
                path.add(EscapedNames.restore(suffix.getImage()));
            }
            if (suffix instanceof AstDotSuffix || suffix instanceof AstBracketSuffix) {
                getChildren(suffix).stream()
                        .flatMap(child -> child instanceof AstMethodArguments
                                ? getChildren(child).stream().limit(1)
                                : Stream.of(child))
                        // A computed name is unknown, and must not be confused with the member that follows it.
                        .forEach(key -> path.add(key instanceof AstString literal ? literal.getString() : ""));
            }
        }
        path.removeAll(MAP_ACCESSORS);
        for (int index = 1; index < path.size(); index++) {
            if (VARIABLE_ACCESSORS.contains(path.get(index - 1))
                    && !path.get(index).isEmpty()) {
                names.add(path.get(index));
            }
        }
    }

    private static List<Node> getChildren(Node node) {
        return IntStream.range(0, node.jjtGetNumChildren())
                .mapToObj(node::jjtGetChild)
                .toList();
    }
}
