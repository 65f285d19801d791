package io.millrace.engine.internal.expression;

import jakarta.el.ELException;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.glassfish.expressly.parser.AstLiteralExpression;
import org.glassfish.expressly.parser.ELParser;
import org.glassfish.expressly.parser.ELParserTokenManager;
import org.glassfish.expressly.parser.Node;
import org.glassfish.expressly.parser.ParseException;
import org.glassfish.expressly.parser.SimpleCharStream;

/** Runs the library's parser directly. Its factory returns trees from a static cache that the host application shares. */
final class SyntaxTrees {
    private static final Pattern LITERAL_BACKSLASH = Pattern.compile("\\\\(?![$#]\\{)");

    private SyntaxTrees() {}

    /** Returns a new tree. An expression without text around it is the root, so its value is not converted to text. */
    static Node parse(String text) throws ParseException {
        String source = escapeSource(text);
        SimpleCharStream characters = new SimpleCharStream(new StringReader(source), 1, 1, source.length() + 1);
        Node composite = new ELParser(new ELParserTokenManager(characters)).CompositeExpression();
        List<Node> parts = IntStream.range(0, composite.jjtGetNumChildren())
                .mapToObj(composite::jjtGetChild)
                .toList();
        long delimiterCount = parts.stream()
                .filter(part -> !(part instanceof AstLiteralExpression))
                .map(Node::getClass)
                .distinct()
                .count();
        if (delimiterCount > 1) {
            throw new ELException("It contains both ${...} and #{...}. Use one of them throughout");
        }
        return parts.size() == 1 && delimiterCount == 1 ? parts.getFirst().jjtGetChild(0) : composite;
    }

    private static String escapeSource(String text) {
        StringBuilder source = new StringBuilder(text.length());
        for (String part : ExpressionScanner.splitParts(text)) {
            if (ExpressionScanner.isExpressionStart(part, 0)) {
                appendExpression(part, source);
            } else {
                // The library's grammar drops backslashes from the text around an expression, so they are doubled.
                source.append(LITERAL_BACKSLASH.matcher(part).replaceAll("$0$0"));
            }
        }
        return source.toString();
    }

    /** Replaces the spaces and letters that the grammar does not define, except in string literals. */
    private static void appendExpression(String expression, StringBuilder source) {
        int index = 0;
        while (index < expression.length()) {
            int codePoint = expression.codePointAt(index);
            int endIndex = ExpressionScanner.findTokenEnd(expression, index);
            if (codePoint == '\'' || codePoint == '"') {
                source.append(expression, index, endIndex);
            } else {
                EscapedNames.appendCodePoint(source, Character.isSpaceChar(codePoint) ? ' ' : codePoint);
            }
            index = endIndex;
        }
    }
}
