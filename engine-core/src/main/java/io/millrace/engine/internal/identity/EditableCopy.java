package io.millrace.engine.internal.identity;

import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_CREATED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_INITIALIZED;
import static io.millrace.engine.delegate.event.MillraceEventType.ENTITY_UPDATED;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.snapshot.Edits;
import io.millrace.persistence.mapping.RevisedRow;
import io.millrace.persistence.mapping.Table;
import io.millrace.persistence.work.UnitOfWork;
import java.io.Serializable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A user or a group in the hands of an application. It remembers which revision it is a copy of, if any. */
abstract class EditableCopy<R extends RevisedRow> implements Serializable {
    /** The values as the holder has left them. Its id and revision are those last read or saved. */
    protected final R row;

    protected final Edits edits = new Edits();

    private @Nullable String id;
    private boolean stored;

    EditableCopy(R row, boolean stored) {
        this.row = row;
        this.id = row.id;
        this.stored = stored;
    }

    public @Nullable String getId() {
        return id;
    }

    public void setId(@Nullable String id) {
        this.id = id;
    }

    final void save(Commands commands, Table<R> table) {
        Edits.requireTraceable(table, row.revision);
        if (stored && !row.id.equals(id)) {
            throw new MillraceIllegalArgumentException("The id of the " + table.subject() + " '" + row.id
                    + "' cannot be changed to '" + id + "'. Save a new " + table.subject() + " and delete this one");
        }
        R saved = commands.call(
                "save " + table.subject(), context -> stored ? update(context, table) : insert(context, table));
        row.id = saved.id;
        row.revision = saved.revision;
        id = saved.id;
        stored = true;
    }

    private R insert(CommandContext context, Table<R> table) {
        R fresh = table.copy(row);
        fresh.id = id == null ? context.nextId() : id;
        Supplier<MillraceException> taken = () -> new MillraceException("The " + table.subject() + " '" + fresh.id
                + "' exists already. To change it, read it with a query and save that copy");
        if (context.work().find(table, fresh.id) != null) {
            throw taken.get();
        }
        Inserts.unique(context, fresh, taken);
        IdentityEvents.entity(context, ENTITY_CREATED, fresh);
        IdentityEvents.entity(context, ENTITY_INITIALIZED, fresh);
        return fresh;
    }

    private R update(CommandContext context, Table<R> table) {
        R current = context.work().lock(table, table.selectById(row.id));
        if (current == null || current.revision != row.revision) {
            throw UnitOfWork.stale(row);
        }
        edits.copy(row, context.work().edit(current));
        context.flush();
        IdentityEvents.entity(context, ENTITY_UPDATED, current);
        return current;
    }
}
