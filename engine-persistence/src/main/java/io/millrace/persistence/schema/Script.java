package io.millrace.persistence.schema;

import static java.util.Objects.requireNonNull;

import io.millrace.persistence.TableNames;
import io.millrace.persistence.dialect.Dialect;
import io.millrace.persistence.mapping.Column;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.session.Snapshot;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The numbered scripts, as one database runs them. Script n takes a schema from version n - 1 to version n. */
record Script(Dialect dialect, TableNames names, List<String> files) {
    static final String VERSION_PREFIX = "millrace-";

    /** One that has been released never changes. Each of their steps must bear being run again. */
    static final List<String> FILES = List.of("1.sql");

    /** The table is the one that the statement is about, by its plain name. */
    record Step(String table, String sql) {}

    private static final Pattern TABLE = Pattern.compile("\\bACT_\\w+");
    private static final Pattern FOREIGN_KEY_INDEX = Pattern.compile("create index if not exists \\w+_FK ");
    private static final Pattern PARTIAL_INDEX = Pattern.compile("(?s)^(create index .*\\))\\s+where .*");
    private static final Pattern OPEN_TYPE = Pattern.compile("\\$\\{(\\w+)}");

    Script(Dialect dialect, TableNames names) {
        this(dialect, names, FILES);
    }

    int latest() {
        return files.size();
    }

    String version() {
        return VERSION_PREFIX + latest();
    }

    /** What brings a schema from the given version, 0 if there is none, to the latest. */
    List<Step> stepsFrom(int version) {
        return files.stream()
                .skip(version)
                .map(file -> read(file).replaceAll("(?m)^\\s*--.*\\n", ""))
                .flatMap(text -> Arrays.stream(text.split(";")))
                .map(String::strip)
                .filter(sql -> !sql.isEmpty())
                .filter(sql -> !(dialect.indexesForeignKeys()
                        && FOREIGN_KEY_INDEX.matcher(sql).lookingAt()))
                .map(sql -> dialect.hasPartialIndexes()
                        ? sql
                        : PARTIAL_INDEX.matcher(sql).replaceFirst("$1"))
                .map(this::step)
                .toList();
    }

    /** Comes last, so that a creation that was cut short counts as none, and is run again. */
    String recordVersion(int previous, ZoneOffset timeOffset) {
        if (previous > 0) {
            return names.qualify("update ACT_GE_PROPERTY set VALUE_ = '" + version()
                    + "', REV_ = REV_ + 1 where NAME_ = '" + PropertyRow.SCHEMA_VERSION + "'");
        }
        StringJoiner insert = new StringJoiner(",", "insert into ACT_GE_PROPERTY (NAME_, VALUE_, REV_) values", "");
        firstProperties(timeOffset).forEach((name, value) -> insert.add("\n    ('" + name + "', '" + value + "', 1)"));
        return names.qualify(insert.toString());
    }

    Map<String, String> firstProperties(ZoneOffset timeOffset) {
        Map<String, String> properties = new LinkedHashMap<>();
        properties.put(PropertyRow.SCHEMA_VERSION, version());
        // Seven digits from the start, so that ids have one length and sort as text.
        properties.put(PropertyRow.NEXT_ID, "1000000");
        properties.put(PropertyRow.DEPLOYMENT_LOCK, "0");
        properties.put(Snapshot.LOCK, "0");
        if (dialect.storesLocalTimes()) {
            properties.put(PropertyRow.TIME_OFFSET, timeOffset.getId());
        }
        return properties;
    }

    /** The JVM's, without summer time. */
    static ZoneOffset localOffset() {
        return ZoneId.systemDefault().getRules().getStandardOffset(Instant.now());
    }

    private Step step(String sql) {
        String typed = OPEN_TYPE.matcher(sql).replaceAll(this::type);
        return new Step(
                TABLE.matcher(sql).results().findFirst().orElseThrow().group(),
                names.qualifyDefinition(dialect.definition(typed)));
    }

    private String type(MatchResult open) {
        String name = open.group(1);
        return name.equals("id")
                ? "varchar(" + Column.ID + ")"
                : requireNonNull(dialect.columnTypes().get(name), name);
    }

    private static String read(String name) {
        try (InputStream in = requireNonNull(Script.class.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
