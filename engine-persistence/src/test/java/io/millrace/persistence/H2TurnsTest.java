package io.millrace.persistence;

import static io.millrace.persistence.StorageException.Kind.CONFLICT;
import static io.millrace.persistence.TestDatabase.assertFails;
import static io.millrace.persistence.TestDatabase.commit;
import static io.millrace.persistence.TestDatabase.task;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.work.UnitOfWork;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** H2 saves a whole file only while nobody else writes. */
class H2TurnsTest {
    private static final Sql RAISE_FIRST = Sql.of("update ACT_RU_TASK set PRIORITY_ = PRIORITY_ + 1 where ID_ = '0'");

    private final HikariDataSource pool = new HikariDataSource();
    private final AtomicInteger changing = new AtomicInteger();
    private final AtomicInteger mostAtOnce = new AtomicInteger();
    private final CountDownLatch refused = new CountDownLatch(1);
    private Database database;

    @BeforeEach
    void storeTwoTasks(@TempDir Path folder) {
        pool.setJdbcUrl("jdbc:h2:" + folder.resolve("engine") + ";LOCK_TIMEOUT=4321");
        new Schema(new Database(pool, null, TestDatabase.PATIENCE)).update();
        database = new Database(watched(DataSource.class, pool, ""), null, TestDatabase.PATIENCE);
        commit(database, work -> {
            work.insert(task("0")).priority = 0;
            work.insert(task("1")).priority = 0;
        });
    }

    @AfterEach
    void close() {
        pool.close();
    }

    @Test
    void noTwoChangesOverlapAndNoneIsLost() throws Exception {
        Threads.together(8, () -> {
            for (int i = 0; i < 20; i++) {
                String id = Integer.toString(i % 2);
                commit(database, work -> work.edit(lock(work, id)).priority++);
            }
            return null;
        });

        assertThat(mostAtOnce).hasValue(1);
        assertThat(number("select sum(PRIORITY_) from ACT_RU_TASK")).isEqualTo(160);
    }

    @Test
    void aWriteWaitsForAHeldRowAndLetsItsHolderCommit() throws Exception {
        try (Session holder = database.openSession()) {
            holder.write(RAISE_FIRST);
            Future<Object> waiter = Threads.start(() -> {
                commit(database, work -> work.execute(RAISE_FIRST));
                return null;
            });
            refused.await();
            holder.commit();
            waiter.get();
        }

        assertThat(number("select sum(PRIORITY_) from ACT_RU_TASK")).isEqualTo(2);
    }

    @Test
    void anOpenTransactionHoldsUpOnlyThoseWhoWantItsRows() {
        Database impatient = new Database(pool, null, Duration.ofMillis(50));

        commit(database, holder -> {
            lock(holder, "0");
            commit(impatient, work -> work.edit(lock(work, "1")).priority++);
            assertFails(CONFLICT, () -> commit(impatient, work -> lock(work, "0")), "database");
            assertFails(CONFLICT, () -> commit(impatient, work -> work.execute(RAISE_FIRST)), "database");
        });

        assertThat(number("select sum(PRIORITY_) from ACT_RU_TASK")).isEqualTo(1);
    }

    @Test
    void aConnectionKeepsItsOwnLockTimeout() {
        try (Session session = database.openSession()) {
            session.write(RAISE_FIRST);

            assertThat(session.select(Sql.of("select lock_timeout()"), RowReader.NUMBER))
                    .containsExactly(4321L);
        }
    }

    private static TaskRow lock(UnitOfWork work, String id) {
        return work.lock(TaskRow.TABLE, TaskRow.TABLE.selectById(id));
    }

    private long number(String select) {
        try (Session session = database.openSession()) {
            return session.select(Sql.of(select), RowReader.NUMBER).get(0);
        }
    }

    private <T> T watched(Class<T> type, Object target, String sql) {
        return type.cast(Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    String name = method.getName();
                    int weight = name.matches("commit|rollback|executeBatch")
                                    || (name.equals("execute") && sql.contains("for update"))
                            ? 1
                            : 0;
                    mostAtOnce.accumulateAndGet(changing.addAndGet(weight), Math::max);
                    try {
                        Object result = method.invoke(target, arguments);
                        return switch (name) {
                            case "getConnection" -> watched(Connection.class, result, "");
                            case "prepareStatement" -> watched(PreparedStatement.class, result, (String) arguments[0]);
                            default -> result;
                        };
                    } catch (InvocationTargetException e) {
                        refused.countDown();
                        throw e.getCause();
                    } finally {
                        changing.addAndGet(-weight);
                    }
                }));
    }
}
