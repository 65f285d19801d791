package io.millrace.persistence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.persistence.row.PropertyRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.schema.SchemaMismatchException;
import io.millrace.persistence.schema.SchemaSql;
import io.millrace.persistence.session.Database;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Statement;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaTest {
    @RegisterExtension
    final TestDatabase db = new TestDatabase(TestDatabase.configuredUrl(), "millrace_scratch");

    @Test
    void createsEveryTable() {
        db.schema.update();

        db.schema.check();
        assertThat(db.tables()).hasSize(33).containsExactlyInAnyOrderElementsOf(db.schema.tableNames());
        assertThat(db.find(PropertyRow.TABLE, PropertyRow.SCHEMA_VERSION).value).isEqualTo(Schema.VERSION);
    }

    @Test
    void checkingAnEmptyDatabaseSaysHowToCreateTheTables() {
        assertThatThrownBy(db.schema::check)
                .isInstanceOfSatisfying(
                        SchemaMismatchException.class,
                        e -> assertThat(e.foundVersion()).isNull())
                .hasMessageContaining("setDatabaseSchemaUpdate");
        assertThat(db.tables()).isEmpty();
    }

    @Test
    void updatingAgainKeepsTheData() {
        db.withSchema().commit(work -> work.insert(TestDatabase.task("1")));

        db.schema.update();

        assertThat(db.select("select ID_ from ACT_RU_TASK")).containsExactly("1");
    }

    @Test
    void dropsOnlyItsOwnTables() {
        db.withSchema().execute("create table millrace_scratch.ACT_OF_THE_APPLICATION (ID_ int)");

        db.schema.drop();
        db.schema.drop();

        assertThat(db.tables()).containsExactly("ACT_OF_THE_APPLICATION");
    }

    @ParameterizedTest
    @CsvSource({"6.0.0.4, another engine", "5.22.0.0, another engine", "millrace-999, newer"})
    void refusesAndKeepsASchemaThatIsNotItsOwn(String version, String explanation) {
        db.execute("create table ACT_GE_PROPERTY (NAME_ varchar(64) primary key, VALUE_ varchar(300), REV_ integer)");
        db.commit(work -> work.insert(PropertyRow.of(PropertyRow.SCHEMA_VERSION, version)));

        for (Runnable action : List.<Runnable>of(db.schema::check, db.schema::update, db.schema::drop)) {
            assertThatThrownBy(action::run)
                    .isInstanceOf(SchemaMismatchException.class)
                    .hasMessageContainingAll(version, explanation);
        }
        assertThat(db.tables()).containsExactly("ACT_GE_PROPERTY");
    }

    @Test
    void finishesACreationThatWasCutShort() {
        db.withSchema().execute("drop table ACT_ID_INFO");
        db.execute("delete from ACT_GE_PROPERTY");

        db.schema.update();

        db.schema.check();
        assertThat(db.tables()).contains("ACT_ID_INFO");
    }

    @Test
    void aLaterReleaseUpgradesItAndKeepsTheData() {
        db.withSchema().commit(work -> work.insert(TestDatabase.task("1")));
        Schema later = followedBy("/upgrades/next.sql");
        assertThatThrownBy(later::check)
                .isInstanceOf(SchemaMismatchException.class)
                .hasMessageContainingAll(Schema.VERSION, "to upgrade it");

        later.update();

        later.check();
        assertThat(db.tables()).contains("ACT_GE_NEXT");
        assertThat(db.select("select ID_ from ACT_RU_TASK")).containsExactly("1");
        assertThatThrownBy(db.schema::check).hasMessageContaining("newer");
    }

    @Test
    void anUpgradeThatWasCutShortCountsAsNoneAndIsRunAgain() {
        db.withSchema();
        assertThatThrownBy(followedBy("/upgrades/cut-short.sql")::update).isInstanceOf(StorageException.class);
        db.schema.check();

        Schema later = followedBy("/upgrades/next.sql");
        later.update();

        later.check();
    }

    private Schema followedBy(String script) {
        return new Schema(
                db.database,
                Stream.concat(Schema.SCRIPTS.stream(), Stream.of(script)).toList());
    }

    @Test
    void leavesViewsThatStandInForTables() {
        db.execute("create view ACT_ID_MEMBERSHIP as select 'kermit' as USER_ID_, 'sales' as GROUP_ID_");

        db.schema.update();
        db.schema.drop();

        assertThat(db.select("select USER_ID_ from ACT_ID_MEMBERSHIP")).containsExactly("kermit");
    }

    @Test
    void doesNotMistakeTheTablesOfAnotherSchemaForItsOwn() {
        db.createSchema("millraceXscratch");
        db.execute("create table millraceXscratch.ACT_GE_PROPERTY (NAME_ varchar(64))");

        db.schema.update();

        assertThat(db.tables()).hasSameSizeAs(db.schema.tableNames());
    }

    @Test
    void enginesThatStartTogetherCreateItOnce() throws Exception {
        Threads.together(6, () -> {
            Schema schema = new Schema(engine(db.database.names()));
            schema.update();
            schema.check();
            return null;
        });

        assertThat(db.select("select REV_ from ACT_GE_PROPERTY")).containsOnly("1");
    }

    @Test
    void enginesWithDifferentPrefixesShareASchemaAndNothingElse() {
        db.withSchema().commit(work -> work.insert(TestDatabase.task("1")).name = "plain");
        Database prefixed = engine(TableNames.of(null, "millrace_scratch.THE_LONGEST_PREFIX_FITS_"));

        new Schema(prefixed).update();
        TestDatabase.commit(prefixed, work -> work.insert(TestDatabase.task("1")).name = "prefixed");

        assertThat(db.select("select NAME_ from millrace_scratch.THE_LONGEST_PREFIX_FITS_ACT_RU_TASK"))
                .containsExactly("prefixed");
        assertThat(SchemaSql.creating(prefixed.dialect(), prefixed.names())).doesNotContain(" IDX_", " FK_", " UQ_");
        new Schema(prefixed).drop();
        assertThat(db.tables()).hasSameSizeAs(db.schema.tableNames());
        assertThat(db.find(TaskRow.TABLE, "1").name).isEqualTo("plain");
    }

    @Test
    void anAdministratorCanPrintTheSqlWithThisModuleAloneAndRunIt() throws Exception {
        Path module = Path.of(SchemaSql.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        String sql = Jvm.run(
                module.toString(), SchemaSql.class, db.database.dialect().name(), "millrace_scratch.");

        try (Connection connection = db.pool.getConnection();
                Statement statement = connection.createStatement()) {
            for (String each : sql.strip().split(";", 0)) {
                statement.execute(each);
            }
        }

        db.schema.check();
        db.commit(work -> work.insert(TestDatabase.task("1")));
        assertThat(db.tables()).containsExactlyInAnyOrderElementsOf(db.schema.tableNames());
    }

    @Test
    void timesWithoutAZoneStayAtTheOffsetOfTheCreator() {
        new Schema(engine(db.database.names())).update(ZoneOffset.ofHours(8));
        if (!db.database.dialect().storesLocalTimes()) {
            assertThat(db.select("select VALUE_ from ACT_GE_PROPERTY where NAME_ = 'time.offset'"))
                    .isEmpty();
            return;
        }

        db.schema.update(ZoneOffset.ofHours(-5));
        db.commit(work -> work.insert(TestDatabase.task("1")).dueDate = Instant.parse("2040-01-01T01:00:00.123Z"));

        assertThat(db.select("select concat(DUE_DATE_) from ACT_RU_TASK")).containsExactly("2040-01-01 09:00:00.123");
        db.execute("delete from ACT_GE_PROPERTY where NAME_ = 'time.offset'");
        assertThatThrownBy(db.schema::check).hasMessageContaining("time.offset");
    }

    private Database engine(TableNames names) {
        return new Database(db.pool, null, TestDatabase.PATIENCE, names);
    }
}
