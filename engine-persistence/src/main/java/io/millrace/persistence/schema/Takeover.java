package io.millrace.persistence.schema;

import static java.util.Objects.requireNonNullElse;

import io.millrace.persistence.Sql;
import io.millrace.persistence.dialect.Alterations;
import io.millrace.persistence.id.BlockIds;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The schema's part in adopting a database of Activiti. From {@link #begin} until {@link #finish} its version is one
 * that neither engine starts on.
 */
public final class Takeover {
    /** The property in which the caller keeps its place. It exists, at first empty, once the tables are converted. */
    public static final String PROGRESS = "adoption.progress";

    /** Ids break ties as text, and from here on they sort after all of Activiti's that do not begin with 999. */
    private static final long FIRST_BLOCK = 9_990_000;

    private static final String ZONE = "adoption.zone";
    private static final String UNDER_WAY = "adopting-";
    private static final Pattern UNIQUE_COLUMNS = Pattern.compile("\\bunique\\b[^(]*\\(([^()]*)\\)");
    private static final Pattern ADOPTABLE = Pattern.compile("5\\.22\\..*|6\\.0\\.0\\.[0-4]|7\\.[01]\\..*");

    /**
     * Where the database comes from.
     *
     * @param version Activiti's
     * @param zone that of the adoption which is under way, if one is
     */
    public record Origin(String version, @Nullable ZoneId zone) {}

    private final Database database;
    private final Script script;

    public Takeover(Database database) {
        this.database = database;
        this.script = new Script(database.dialect(), database.names());
    }

    /** Empty unless the database is Activiti's, or half adopted. */
    public Optional<Origin> origin() {
        try (Session session = database.openSession()) {
            return origin(session);
        }
    }

    /** The columns that each ACT_ table has now, all in upper case. */
    public Map<String, Set<String>> columns() {
        try (Session session = database.openSession()) {
            return new Catalog(session, database.names())
                    .columns().entrySet().stream()
                            .collect(Collectors.toMap(
                                    Map.Entry::getKey, table -> table.getValue().keySet()));
        }
    }

    /** The columns for instants of each table that has any, after the column of its key. */
    public Map<String, List<String>> keysAndTimes() {
        Map<String, List<String>> tables = new LinkedHashMap<>();
        blueprints().forEach((table, blueprint) -> {
            List<String> columns =
                    new ArrayList<>(List.of(blueprint.columns().get(0).name()));
            blueprint.columns().stream()
                    .filter(column -> column.kind() == Alterations.Kind.INSTANT)
                    .forEach(column -> columns.add(column.name()));
            if (columns.size() > 1) {
                tables.put(table, columns);
            }
        });
        return tables;
    }

    /** What keeps the tables from being converted, by a short name, each with the way out. */
    public Map<String, String> hindrances() {
        Map<String, Blueprint> blueprints = blueprints();
        try (Session session = database.openSession()) {
            Map<String, String> tables = session.tables();
            Catalog catalog = new Catalog(session, database.names());
            Map<String, String> hindrances = new TreeMap<>();
            catalog.dependants().stream()
                    .filter(use -> !Schema.isView(tables, use.table())
                            && !use.table().equals(PropertyRow.TABLE.name())
                            && isConverted(blueprints.get(use.table()), use.name()))
                    .forEach(
                            use -> hindrances.put(
                                    use.detail(),
                                    use.detail()
                                            + " depends on columns whose type changes. Drop it, and create it again afterwards"));
            Map<String, Map<String, Alterations.Found>> columns = catalog.columns();
            for (Script.Step step : script.stepsFrom(0)) {
                Matcher unique = UNIQUE_COLUMNS.matcher(step.sql());
                if (unique.find() && !Schema.isView(tables, step.table())) {
                    List<String> key = List.of(unique.group(1).split(", ", -1));
                    if (columns.getOrDefault(step.table(), Map.of()).keySet().containsAll(key)) {
                        duplicates(session, step.table(), key)
                                .forEach(values -> hindrances.put(
                                        step.table() + " " + values,
                                        "Several rows of " + step.table() + " have " + values + " in " + key
                                                + ". Keep one"));
                    }
                }
            }
            return hindrances;
        }
    }

    /** The offset that the times will be at, on a database whose columns have no zone. */
    public static ZoneOffset offsetFor(ZoneId zone) {
        return zone.getRules().getStandardOffset(Instant.now());
    }

    /** Converts the tables, unless that has been done. The database must be using the zone's offset. */
    public void begin(ZoneId zone) {
        new Schema(database).exclusively(session -> {
            Origin origin = origin(session).orElse(null);
            if (origin == null || property(session, PROGRESS) != null) {
                return;
            }
            if (origin.zone == null) {
                set(session, PropertyRow.SCHEMA_VERSION, UNDER_WAY + origin.version);
                set(session, ZONE, zone.getId());
            }
            new Reshaping(session, script, zone).run();
            Map<String, String> properties = script.firstProperties(offsetFor(zone));
            properties.remove(PropertyRow.SCHEMA_VERSION);
            long firstUnused = Long.parseLong(requireNonNullElse(property(session, PropertyRow.NEXT_ID), "0"));
            properties.put(
                    PropertyRow.NEXT_ID, Long.toString(Math.max(FIRST_BLOCK, BlockIds.firstBlockAbove(firstUnused))));
            properties.put(PROGRESS, "");
            properties.forEach((name, value) -> set(session, name, value));
        });
    }

    /** Makes the schema ours, in the caller's transaction. */
    public static void finish(Session session) {
        set(session, PropertyRow.SCHEMA_VERSION, Schema.VERSION);
        session.write(Sql.of("delete from ACT_GE_PROPERTY where NAME_ in (?, ?)", PROGRESS, ZONE));
    }

    /** What to tell whoever starts an engine on a schema that is not ours. */
    static String advice(Session session, String version) {
        if (version.startsWith(UNDER_WAY)) {
            return "The adoption of this database from Activiti " + version.substring(UNDER_WAY.length())
                    + " is not finished. Use setDatabaseSchemaUpdate(\"adopt\") to finish it, or restore the backup";
        }
        return "The ACT_ tables in this database belong to another engine (schema.version is '" + version
                + "'), and were left as they are. "
                + (isAdoptable(session, version)
                        ? "To take them over from Activiti, make a backup and use setDatabaseSchemaUpdate(\"adopt\")"
                        : "Only a database of Activiti 5.22, 6.0 or 7.1 can be adopted, and none of Flowable or Camunda")
                + ". Or give Millrace a database, schema or table prefix of its own";
    }

    private static Optional<Origin> origin(Session session) {
        String version = session.tables().containsKey(PropertyRow.TABLE.name())
                ? requireNonNullElse(property(session, PropertyRow.SCHEMA_VERSION), "")
                : "";
        if (version.startsWith(UNDER_WAY)) {
            return Optional.ofNullable(property(session, ZONE))
                    .map(zone -> new Origin(version.substring(UNDER_WAY.length()), ZoneId.of(zone)));
        }
        return isAdoptable(session, version) ? Optional.of(new Origin(version, null)) : Optional.empty();
    }

    /** Flowable 7 numbers its schemas as Activiti 7 does, but has a property that Activiti lacks. */
    private static boolean isAdoptable(Session session, String version) {
        return ADOPTABLE.matcher(version).matches() && property(session, "common.schema.version") == null;
    }

    private Map<String, Blueprint> blueprints() {
        Map<String, Blueprint> blueprints = new LinkedHashMap<>();
        script.stepsFrom(0)
                .forEach(step -> Blueprint.of(step, script.dialect())
                        .ifPresent(blueprint -> blueprints.put(step.table(), blueprint)));
        return blueprints;
    }

    /** Nulls differ from each other, but a missing tenant becomes the empty one. */
    private static List<List<String>> duplicates(Session session, String table, List<String> key) {
        List<String> values = key.stream()
                .map(column -> column.equals("TENANT_ID_") ? "coalesce(TENANT_ID_, '')" : column)
                .toList();
        String select = "select %1$s from %2$s where %3$s is not null group by %1$s having count(*) > 1"
                .formatted(String.join(", ", values), table, String.join(" is not null and ", values));
        return session.select(Sql.of(select), (result, dialect) -> {
            List<String> found = new ArrayList<>();
            for (int column = 1; column <= key.size(); column++) {
                found.add(result.getString(column));
            }
            return found;
        });
    }

    private static boolean isConverted(@Nullable Blueprint table, String column) {
        return table != null
                && table.columns().stream()
                        .anyMatch(each -> each.name().equals(column) && each.kind() != Alterations.Kind.OTHER);
    }

    private static @Nullable String property(Session session, String name) {
        List<String> values =
                session.select(Sql.of("select VALUE_ from ACT_GE_PROPERTY where NAME_ = ?", name), RowReader.TEXT);
        return values.isEmpty() ? null : values.get(0);
    }

    private static void set(Session session, String name, String value) {
        if (session.write(Sql.of("update ACT_GE_PROPERTY set VALUE_ = ?, REV_ = REV_ + 1 where NAME_ = ?", value, name))
                == 0) {
            session.write(Sql.of("insert into ACT_GE_PROPERTY (NAME_, VALUE_, REV_) values (?, ?, 1)", name, value));
        }
    }
}
