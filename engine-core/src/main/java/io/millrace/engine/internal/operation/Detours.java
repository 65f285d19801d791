package io.millrace.engine.internal.operation;

import static java.util.Objects.requireNonNull;

import io.millrace.engine.internal.tree.CallTree;
import io.millrace.engine.internal.tree.Node;
import io.millrace.engine.internal.tree.Token;
import io.millrace.persistence.row.SignerRow;
import org.jspecify.annotations.Nullable;

/**
 * A detour does an earlier node again for a signer who waits further on. Its token, and those of the sub-processes
 * entered for it, name that signer. They take no flow.
 */
public final class Detours {
    private Detours() {}

    /** The behaviour of the node at which the signer waits. */
    public interface Origin {
        void detourEnded(Token waiting, SignerRow signer);

        /** The detour becomes the route: all that once followed its node is undone, the waiting token included. */
        void walkOn(Token waiting, SignerRow signer, Node resumeNode);

        /** False if {@link #walkOn} would be refused. */
        boolean canWalkOn(Token waiting, SignerRow signer, Node resumeNode);
    }

    /** False if {@code token} is on a detour that cannot become the route at {@code resumeNode}. */
    public static boolean canWalkOn(Token token, Node resumeNode) {
        SignerRow signer = findWaitingSigner(token);
        if (signer == null) {
            return true;
        }
        Token waiting = waiting(token.tree(), signer);
        return ((Origin) waiting.node().behavior).canWalkOn(waiting, signer, resumeNode);
    }

    /** Makes the detour that the token is on, if any, the route. Throws if that would repeat an irreversible step. */
    public static void walkOn(Token token, Node resumeNode) {
        SignerRow signer = findWaitingSigner(token);
        if (signer != null) {
            Token waiting = waiting(token.tree(), signer);
            ((Origin) waiting.node().behavior).walkOn(waiting, signer, resumeNode);
        }
    }

    /** Returns the signer for whom {@code token} or an enclosing token is on a detour. */
    public static @Nullable SignerRow findWaitingSigner(Token token) {
        SignerRow signer = null;
        for (Token current = token;
                current != null && signer == null;
                current = current.scope().owner()) {
            signer = signerOf(current);
        }
        return signer;
    }

    /** However a detour ends, a signer who still waits gets the task back. */
    static void tokenEnding(Token token) {
        SignerRow signer = signerOf(token);
        if (signer == null || !token.carrier().id().equals(signer.detourId)) {
            return;
        }
        CallTree tree = token.tree();
        tree.work().edit(signer).detourId = null;
        Moves.plan(token.carrier(), () -> {
            if (tree.work().findHeld(SignerRow.TABLE, signer.id) != null) {
                Token waiting = waiting(tree, signer);
                ((Origin) waiting.node().behavior).detourEnded(waiting, signer);
            }
        });
    }

    /** The signer for whom the token is on a detour. */
    public static @Nullable SignerRow signerOf(Token token) {
        String signerId = token.row().detourFor;
        return signerId == null ? null : token.tree().work().find(SignerRow.TABLE, signerId);
    }

    private static Token waiting(CallTree tree, SignerRow signer) {
        return requireNonNull(tree.carrier(signer.executionId).token());
    }
}
