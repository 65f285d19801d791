package io.millrace.persistence.schema;

import io.millrace.persistence.Sql;
import io.millrace.persistence.StorageException;
import io.millrace.persistence.dialect.SchemaDialect;
import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.work.UnitOfWork;
import java.time.DateTimeException;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The tables of one database, and the version that they are at. Check or update it before any other use. */
public final class Schema {
    public static final List<String> SCRIPTS = Script.FILES;

    public static final String VERSION = Script.VERSION_PREFIX + SCRIPTS.size();

    /** Serialises engines on an embedded database, which has no lock that outlives a DDL statement. */
    private static final Object IN_THIS_JVM = new Object();

    private static final int MOST_LOST_RACES = 20;
    private static final Logger LOG = LoggerFactory.getLogger(Schema.class);

    private final Database database;
    private final Script script;

    public Schema(Database database) {
        this(database, SCRIPTS);
    }

    /** As a release with these scripts, which are class path resources, sees it. */
    public Schema(Database database, List<String> scripts) {
        this.database = database;
        this.script = new Script(database.dialect(), database.names(), scripts);
    }

    /** Refuses any schema but the current one. */
    public void check() {
        try (Session session = database.openSession()) {
            int found = installed(session);
            if (found == 0) {
                throw new SchemaMismatchException(
                        null,
                        "The database has no Millrace tables. Use setDatabaseSchemaUpdate(\"true\") to create them");
            }
            if (found < script.latest()) {
                String version = Script.VERSION_PREFIX + found;
                throw new SchemaMismatchException(
                        version,
                        "The schema is at version " + version + ", and this release needs " + script.version()
                                + ". Use setDatabaseSchemaUpdate(\"true\") to upgrade it");
            }
            adoptTimeOffset(session);
        }
    }

    /** Creates the schema, or runs the scripts that it has not had yet. */
    public void update() {
        update(Script.localOffset());
    }

    /** The offset is that of the times in a new schema, on a database whose columns have no zone. */
    public void update(ZoneOffset timeOffset) {
        // Where there is no lock, nodes in other JVMs run the same steps meanwhile. Any step can be repeated, so only a
        // failure that comes again is a real one.
        boolean mayRace = database.dialect().schemaLock().isEmpty();
        Set<String> failures = new HashSet<>();
        while (true) {
            try {
                runScripts(timeOffset);
                return;
            } catch (StorageException e) {
                if (!mayRace || !failures.add(String.valueOf(e.getMessage())) || failures.size() > MOST_LOST_RACES) {
                    throw e;
                }
            }
        }
    }

    private void runScripts(ZoneOffset timeOffset) {
        exclusively(session -> {
            int found = installed(session);
            if (found < script.latest()) {
                LOG.info("Bringing the schema to version {}", script.version());
                Map<String, String> existing = session.tables();
                for (Script.Step step : script.stepsFrom(found)) {
                    if (!isView(existing, step.table())) {
                        session.define(step.sql());
                    }
                }
                session.define(script.recordVersion(found, timeOffset));
            }
            adoptTimeOffset(session);
        });
    }

    /** Drops our tables. Those of another product, and views that stand in for tables, are never dropped. */
    public void drop() {
        exclusively(session -> {
            installed(session);
            Map<String, String> existing = session.tables();
            List<String> tables = new ArrayList<>(tableNames());
            // MySQL accepts "cascade" and ignores it, so a table goes before those that it refers to.
            Collections.reverse(tables);
            if (existing.containsKey(PropertyRow.TABLE.name())) {
                // A drop that is cut short must not leave the version of a whole schema behind.
                session.write(Sql.of("delete from ACT_GE_PROPERTY"));
            }
            for (String table : tables) {
                if (existing.containsKey(table) && !isView(existing, table)) {
                    session.define(database.names().qualify("drop table " + table + " cascade"));
                }
            }
        });
    }

    /** Without schema and prefix, each after the tables that it refers to. */
    public List<String> tableNames() {
        return script.stepsFrom(0).stream().map(Script.Step::table).distinct().toList();
    }

    void exclusively(Consumer<Session> change) {
        Optional<SchemaDialect.SchemaLock> lock = database.dialect().schemaLock();
        synchronized (lock.isPresent() ? this : IN_THIS_JVM) {
            try (Session session = database.openSession()) {
                session.begin();
                lock.ifPresent(each -> acquire(session, each));
                try {
                    change.accept(session);
                    session.commit();
                } finally {
                    lock.map(SchemaDialect.SchemaLock::release)
                            .ifPresent(release -> session.select(Sql.of(release), RowReader.NUMBER));
                }
            }
        }
    }

    private static void acquire(Session session, SchemaDialect.SchemaLock lock) {
        if (!session.select(Sql.of(lock.acquire()), RowReader.NUMBER).contains(1L)) {
            throw new StorageException(
                    StorageException.Kind.CONFLICT,
                    "Another node is still changing the schema. Start this one when it has finished");
        }
    }

    private void adoptTimeOffset(Session session) {
        if (database.dialect().storesLocalTimes()) {
            String offset = property(session, PropertyRow.TIME_OFFSET);
            try {
                database.useTimeOffset(ZoneOffset.of(String.valueOf(offset)));
            } catch (DateTimeException e) {
                throw new SchemaMismatchException(
                        script.version(),
                        "'" + PropertyRow.TIME_OFFSET + "' in ACT_GE_PROPERTY is " + offset
                                + ". Set it to the offset that the stored times are at, such as +08:00");
            }
        }
    }

    /** The number of the last script that has run, or 0. A foreign or newer schema is refused. */
    private int installed(Session session) {
        String version = session.tables().containsKey(PropertyRow.TABLE.name())
                ? property(session, PropertyRow.SCHEMA_VERSION)
                : null;
        if (version == null) {
            return 0;
        }
        if (!version.matches(Script.VERSION_PREFIX + "[1-9]\\d{0,5}")) {
            throw new SchemaMismatchException(version, Takeover.advice(session, version));
        }
        int number = Integer.parseInt(version.substring(Script.VERSION_PREFIX.length()));
        if (number > script.latest()) {
            throw new SchemaMismatchException(
                    version,
                    "The schema is at version " + version + ", newer than this release's " + script.version()
                            + ". Use a newer Millrace");
        }
        return number;
    }

    private static @Nullable String property(Session session, String name) {
        PropertyRow property = new UnitOfWork(session).find(PropertyRow.TABLE, name);
        return property == null ? null : property.value;
    }

    static boolean isView(Map<String, String> existing, String table) {
        return existing.getOrDefault(table, "").contains("VIEW");
    }
}
