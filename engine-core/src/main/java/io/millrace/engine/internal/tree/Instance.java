package io.millrace.engine.internal.tree;

import io.millrace.engine.MillraceException;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.Suspension;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A process instance, for the length of one command. */
public final class Instance {
    private final Carrier carrier;
    private final InstanceLinks links;
    private @Nullable Definition definition;

    /** Known only in the command that started it. */
    private @Nullable Instance starter;

    Instance(Carrier carrier, @Nullable Definition definition) {
        this.carrier = carrier;
        this.definition = definition;
        this.links = new InstanceLinks(carrier.tree(), carrier.row());
    }

    public String id() {
        return carrier.id();
    }

    public Carrier carrier() {
        return carrier;
    }

    public ExecutionRow row() {
        return carrier.row();
    }

    public Scope scope() {
        return carrier.scope();
    }

    /** Its own execution and all below it, without those of the instances that it has called. */
    public List<Carrier> executions() {
        return carrier.tree().carriers(carrier.tree().work().children(ExecutionRow.BY_INSTANCE, row()));
    }

    /** Those at any depth. Outer ones come before inner ones, as a rule. */
    public List<Token> tokens() {
        return executions().stream()
                .map(Carrier::token)
                .filter(Objects::nonNull)
                .toList();
    }

    public InstanceLinks links() {
        return links;
    }

    public Definition definition() {
        if (definition == null) {
            definition = carrier.tree().definition(row().definitionId);
        }
        return definition;
    }

    /** The caller moves all that is in it. */
    public void migrateTo(Definition target) {
        definition = target;
        carrier.edit().definitionId = target.id();
        carrier.tree().journal().instanceMigrated(row());
    }

    /** Notes which token's call or signal has started it, so that endless recursion can be stopped. */
    public void startedBy(Token token) {
        starter = token.carrier().instance();
        for (Instance earlier = starter; earlier != null; earlier = earlier.starter) {
            if (earlier.row().definitionId.equals(row().definitionId)) {
                carrier.tree().context().loopGuard().recurse(token.node());
                return;
            }
        }
    }

    /** Refuses a change to a suspended instance. */
    public void requireActive(String action) {
        if (row().suspensionState == Suspension.SUSPENDED) {
            throw new MillraceException(
                    "Cannot " + action + ": the process instance '" + id() + "' is suspended. Activate it first");
        }
    }
}
