package io.millrace.engine.internal.expression;

import io.millrace.engine.delegate.VariableScope;
import java.lang.reflect.Method;
import java.util.Map;

/** Compiles the expressions of one engine. */
public final class Expressions {
    private final Map<Object, Object> beans;
    private final Map<String, Method> functions;

    /**
     * @param beans a live view, which is only ever asked for one name
     * @param functions static methods, by {@code prefix:name} or {@code name}
     */
    public Expressions(Map<Object, Object> beans, Map<String, Method> functions) {
        this.beans = beans;
        this.functions = Map.copyOf(functions);
    }

    /**
     * Never fails: text that does not parse gives an expression with a {@link CompiledExpression#problem}.
     *
     * @param where the element, file and line, for error messages
     */
    public CompiledExpression compile(String text, String where) {
        String source = text.strip();
        boolean literal = !source.contains("${") && !source.contains("#{");
        return new CompiledExpression(text, where, literal ? null : new ParsedExpression(source, functions), this);
    }

    public Names names(VariableScope scope) {
        return createNames(scope, false);
    }

    Names createNames(VariableScope scope, boolean reservesApprovalNames) {
        return new Names(scope, beans, reservesApprovalNames);
    }
}
