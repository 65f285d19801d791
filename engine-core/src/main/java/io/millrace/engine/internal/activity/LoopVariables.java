package io.millrace.engine.internal.activity;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.tree.Token;
import java.util.function.Predicate;

/** Identifies the variables that the engine maintains for the loops around a token, at any depth of its instance. */
public final class LoopVariables {
    private LoopVariables() {}

    /** Whether {@code name} resolves to a counter, the index or the output list of a loop. */
    public static boolean isLoopState(Token token, String name) {
        return resolvesToLoop(token, name, loop -> name.equals(loop.indexVariable()));
    }

    static boolean isLoopStateOrElement(Token token, String name) {
        return resolvesToLoop(
                token, name, loop -> loop instanceof MultiInstanceBehavior behavior && behavior.isIterationInput(name));
    }

    /** @param ownsLocal whether the loop maintains {@code name} if that is a local variable of an iteration */
    private static boolean resolvesToLoop(Token origin, String name, Predicate<CountedRounds> ownsLocal) {
        for (Token token = origin;
                !token.scope().isInstance();
                token = requireNonNull(token.scope().owner())) {
            if (token.variables().hasLocal(name)) {
                CountedRounds loop = CountedRounds.around(token);
                return loop != null && ownsLocal.test(loop);
            }
            if (token.scope().variables().hasLocal(name)) {
                return token.scope().isLoop();
            }
        }
        return false;
    }
}
