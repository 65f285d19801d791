package io.millrace.persistence.mapping;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.session.RowReader;
import java.lang.reflect.Field;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The mapper of one table: it reads rows, and makes the statements that write them. In selects its alias is R. */
public final class Table<R extends Row> implements RowReader<R> {
    /** In the order in which a flush inserts; it deletes in reverse. */
    public enum Family {
        GENERAL,
        REPOSITORY,
        IDENTITY,
        RUNTIME,
        /** Written without being read, and allowed to be missing: history gets purged. */
        HISTORY
    }

    private static final String REVISION = "REV_";

    private final String name;
    private final String subject;
    private final Family family;
    private final Class<R> type;
    private final Supplier<R> factory;
    private final List<MappedColumn> columns = new ArrayList<>();
    private final List<Relation<R>> relations = new CopyOnWriteArrayList<>();
    private final boolean revised;

    private final String selectColumns;
    private final String selectFrom;
    private final String selectById;
    private final String insert;
    private final String whereUnchanged;
    private final String delete;
    private final Map<Integer, String> insertsByRows = new ConcurrentHashMap<>();
    private final Map<Long, String> updatesByColumns = new ConcurrentHashMap<>();

    /** The subject is what a row is to a user, such as "task". */
    public Table(String name, String subject, Class<R> type, Supplier<R> factory) {
        this(name, "ID_", subject, type, factory);
    }

    public Table(String name, String idColumn, String subject, Class<R> type, Supplier<R> factory) {
        this.name = name;
        this.subject = subject;
        this.family = familyOf(name);
        this.type = type;
        this.factory = factory;
        this.revised = RevisedRow.class.isAssignableFrom(type);
        for (Field field : type.getFields()) {
            Column column = field.getAnnotation(Column.class);
            if (field.getDeclaringClass() == Row.class) {
                columns.add(0, new MappedColumn(idColumn, Column.ID, field));
            } else if (column != null) {
                columns.add(new MappedColumn(column.value(), column.width(), field));
            }
        }

        List<String> names = columns.stream().map(MappedColumn::name).toList();
        selectColumns = "select R." + String.join(", R.", names);
        selectFrom = selectColumns + " from " + name + " R";
        selectById = selectFrom + " where R." + idColumn + " = ?";
        insert = "insert into " + name + " (" + String.join(", ", names) + ") values (?"
                + ", ?".repeat(names.size() - 1) + ")";
        whereUnchanged = " where " + idColumn + " = ?" + (checksRevision() ? " and REV_ = ?" : "");
        delete = "delete from " + name + whereUnchanged;
    }

    private static Family familyOf(String name) {
        return switch (name.substring(0, "ACT_XX".length())) {
            case "ACT_RE" -> Family.REPOSITORY;
            case "ACT_ID" -> Family.IDENTITY;
            case "ACT_RU" -> Family.RUNTIME;
            case "ACT_HI" -> Family.HISTORY;
            default -> Family.GENERAL;
        };
    }

    /** Declares a column by which the unit of work finds rows. Call it while the row class initialises. */
    public Relation<R> relation(String columnName) {
        Relation<R> relation = new Relation<>(this, column(columnName));
        relations.add(relation);
        return relation;
    }

    public String name() {
        return name;
    }

    public String subject() {
        return subject;
    }

    public Family family() {
        return family;
    }

    public List<MappedColumn> columns() {
        return Collections.unmodifiableList(columns);
    }

    public MappedColumn column(String columnName) {
        return columns.stream()
                .filter(column -> column.name().equals(columnName))
                .findFirst()
                .orElseThrow();
    }

    public R newRow() {
        return factory.get();
    }

    public List<Relation<R>> relations() {
        return relations;
    }

    public R cast(Row row) {
        return type.cast(row);
    }

    /** A row with the same values, which later changes to the original leave alone. */
    public R copy(R row) {
        R copy = factory.get();
        for (MappedColumn column : columns) {
            column.set(copy, column.get(row));
        }
        return copy;
    }

    @Override
    public R read(ResultSet result, Dialect dialect) throws SQLException {
        R row = factory.get();
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).read(result, i + 1, dialect, row);
        }
        return row;
    }

    /** Reads one result of a select that someone else wrote, by column names. Columns that it lacks stay unset. */
    public RowReader<R> readerByName() {
        Map<String, Integer> positions = new HashMap<>();
        return (result, dialect) -> {
            if (positions.isEmpty()) {
                ResultSetMetaData layout = result.getMetaData();
                for (int i = 1; i <= layout.getColumnCount(); i++) {
                    positions.putIfAbsent(layout.getColumnLabel(i).toUpperCase(Locale.ROOT), i);
                }
            }
            R row = factory.get();
            for (MappedColumn column : columns) {
                Integer position = positions.get(column.name());
                if (position != null) {
                    column.read(result, position, dialect, row);
                }
            }
            return row;
        };
    }

    public String selectColumns() {
        return selectColumns;
    }

    public String selectFrom() {
        return selectFrom;
    }

    public Sql selectById(String id) {
        return Sql.of(selectById, id);
    }

    public Sql selectWhere(Sql condition) {
        return condition.between(selectFrom + " where ", "");
    }

    public Sql countWhere(Sql condition) {
        return condition.between("select count(*) from " + name + " R where ", "");
    }

    /** The row's values, in the order of the columns. */
    public @Nullable Object[] values(Row row) {
        @Nullable Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = columns.get(i).get(row);
        }
        return values;
    }

    /** A set of bits, one for each column that differs. REV_ does not count. */
    public long changedColumns(@Nullable Object[] before, @Nullable Object[] after) {
        long changed = 0;
        for (int i = 0; i < before.length; i++) {
            if (!Objects.equals(before[i], after[i]) && !columns.get(i).name().equals(REVISION)) {
                changed |= 1L << i;
            }
        }
        return changed;
    }

    public Sql insert(@Nullable Object[] values) {
        return insertAll(Collections.singletonList(values));
    }

    /** One statement for the values of one or more rows. */
    public Sql insertAll(List<@Nullable Object[]> rows) {
        List<@Nullable Object> arguments = new ArrayList<>(rows.size() * columns.size());
        for (@Nullable Object[] values : rows) {
            for (int i = 0; i < values.length; i++) {
                arguments.add(columns.get(i).argument(this, values[i]));
            }
        }
        return new Sql(
                rows.size() == 1 ? insert : insertsByRows.computeIfAbsent(rows.size(), this::insertText), arguments);
    }

    /** Writes the changed columns, and adds the increment to REV_ if the table has one. */
    public Sql update(Row row, @Nullable Object[] values, long changedColumns, int revisionIncrement) {
        List<@Nullable Object> arguments = new ArrayList<>();
        for (int i = 0; i < values.length; i++) {
            if ((changedColumns & (1L << i)) != 0) {
                arguments.add(columns.get(i).argument(this, values[i]));
            }
        }
        if (revised) {
            arguments.add(revisionIncrement);
        }
        return identifying(row, updatesByColumns.computeIfAbsent(changedColumns, this::updateText), arguments);
    }

    public Sql delete(Row row) {
        return identifying(row, delete, new ArrayList<>(2));
    }

    public Sql deleteById(String id) {
        return Sql.of("delete from " + name + " where " + columns.get(0).name() + " = ?", id);
    }

    /** Whether an update or delete must find the row, at the revision that was read. */
    public boolean checksRevision() {
        return revised && family != Family.HISTORY;
    }

    private Sql identifying(Row row, String text, List<@Nullable Object> arguments) {
        arguments.add(row.id);
        if (checksRevision()) {
            arguments.add(((RevisedRow) row).revision);
        }
        return new Sql(text, arguments);
    }

    private String insertText(int rows) {
        return insert + (", (?" + ", ?".repeat(columns.size() - 1) + ")").repeat(rows - 1);
    }

    private String updateText(long changedColumns) {
        StringJoiner assignments = new StringJoiner(", ", "update " + name + " set ", whereUnchanged);
        for (int i = 0; i < columns.size(); i++) {
            if ((changedColumns & (1L << i)) != 0) {
                assignments.add(columns.get(i).name() + " = ?");
            }
        }
        if (revised) {
            assignments.add("REV_ = REV_ + ?");
        }
        return assignments.toString();
    }

    @Override
    public String toString() {
        return name;
    }
}
