package io.millrace.persistence;

import static io.millrace.persistence.StorageException.Kind.CONFLICT;
import static io.millrace.persistence.TestDatabase.assertFails;
import static io.millrace.persistence.TestDatabase.task;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.RowReader;
import io.millrace.persistence.session.Session;
import io.millrace.persistence.work.Lookahead;
import io.millrace.persistence.work.UnitOfWork;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Phaser;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LockTest {
    @RegisterExtension
    final TestDatabase db = new TestDatabase().withSchema();

    @BeforeEach
    void storeTwoTasks() {
        db.commit(work -> {
            work.insert(task("1")).priority = 0;
            work.insert(task("2")).priority = 0;
        });
    }

    @Test
    void writersThatLockFirstQueueAndLoseNothing() throws Exception {
        Threads.together(8, () -> {
            for (int i = 0; i < 25; i++) {
                db.commit(work -> work.edit(lock(work, "1")).priority++);
            }
            return null;
        });

        assertThat(db.find(TaskRow.TABLE, "1").priority).isEqualTo(200);
        assertThat(db.find(TaskRow.TABLE, "1").revision).isEqualTo(201);
    }

    @Test
    void ofThoseWhoWaitToDeleteARowOneFindsIt() throws Exception {
        AtomicInteger found = new AtomicInteger();

        Threads.together(8, () -> {
            db.commit(work -> {
                TaskRow task = lock(work, "1");
                if (task != null) {
                    found.incrementAndGet();
                    work.delete(task);
                }
            });
            return null;
        });

        assertThat(found).hasValue(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theRootIsLockedThroughARowThatItOwnsAndLaterReadsAreFresh(boolean readsAhead) throws Exception {
        List<Lookahead> further =
                readsAhead ? List.of(Lookahead.of(TaskRow.TABLE, TaskRow.TABLE.selectById("1"))) : List.of();
        db.commit(work -> {
            work.insert(new DefinitionRow());
            ExecutionRow root = new ExecutionRow();
            root.id = "root";
            work.insert(root);
            work.edit(work.find(TaskRow.TABLE, "1")).rootProcessInstanceId = "root";
        });

        Threads.together(8, () -> {
            for (int i = 0; i < 25; i++) {
                db.commit(work -> {
                    work.touch(work.lock(ExecutionRow.TABLE, ExecutionRow.selectRootOf(TaskRow.TABLE, "1"), further));
                    work.edit(work.find(TaskRow.TABLE, "1")).priority++;
                });
            }
            return null;
        });

        assertThat(db.find(TaskRow.TABLE, "1").priority).isEqualTo(200);
        assertThat(db.find(ExecutionRow.TABLE, "root").revision).isEqualTo(201);
    }

    @Test
    void whatWasReadBehindALockThatFoundNothingIsNotHeld() {
        db.commit(work -> {
            List<Lookahead> further = List.of(Lookahead.of(TaskRow.TABLE, TaskRow.TABLE.selectById("1")));

            assertThat(work.lock(ExecutionRow.TABLE, ExecutionRow.selectRootOf(TaskRow.TABLE, "1"), further))
                    .isNull();
            assertThat(work.findHeld(TaskRow.TABLE, "1")).isNull();
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWaitPastTheTimeoutIsAConflict(boolean readsAhead) {
        List<Lookahead> further =
                readsAhead ? List.of(Lookahead.of(TaskRow.TABLE, TaskRow.TABLE.selectById("2"))) : List.of();
        Database impatient = new Database(db.pool, null, Duration.ofMillis(100));
        new Schema(impatient).check();

        db.commit(holder -> {
            lock(holder, "1");
            try (Session session = impatient.openSession()) {
                UnitOfWork waiter = new UnitOfWork(session);
                assertThat(lock(waiter, "2")).isNotNull();
                assertFails(
                        CONFLICT, () -> waiter.lock(TaskRow.TABLE, TaskRow.TABLE.selectById("1"), further), "database");
                assertFails(CONFLICT, waiter::commit, "Rolled back");
            }
        });
    }

    @Test
    void aDeadlockFailsOneSideAsAConflict() throws Exception {
        AtomicInteger next = new AtomicInteger(1);
        Phaser bothHoldOne = new Phaser(2);

        List<String> outcomes = Threads.together(2, () -> {
            int own = next.getAndIncrement();
            try {
                db.commit(work -> {
                    lock(work, Integer.toString(own));
                    bothHoldOne.arriveAndAwaitAdvance();
                    lock(work, Integer.toString(3 - own));
                });
                return "committed";
            } catch (StorageException e) {
                return e.kind().name();
            }
        });

        assertThat(outcomes).containsExactlyInAnyOrder("committed", "CONFLICT");
    }

    @Test
    void thoseWhoSkipLockedRowsShareThemOut() {
        Sql both = Sql.of("select ID_ from ACT_RU_TASK where ID_ in (?, ?) order by ID_", "1", "2");

        try (Session one = db.database.openSession();
                Session two = db.database.openSession();
                Session three = db.database.openSession()) {
            assertThat(one.selectSkippingLocked(TaskRow.TABLE.selectById("1"), RowReader.TEXT))
                    .containsExactly("1");
            assertThat(two.selectSkippingLocked(both.followedBy(two.dialect().page(0, 1)), RowReader.TEXT))
                    .containsExactly("2");
            assertThat(three.selectSkippingLocked(both, RowReader.TEXT)).isEmpty();
        }
    }

    @Test
    void lookingForARowThatIsMissingBlocksNoInsert() {
        db.commit(looking -> {
            assertThat(lock(looking, "3")).isNull();
            db.commit(inserting -> inserting.insert(task("3")));
            assertThat(looking.find(TaskRow.TABLE, "3")).isNotNull();
        });
    }

    private static TaskRow lock(UnitOfWork work, String id) {
        return work.lock(TaskRow.TABLE, TaskRow.TABLE.selectById(id));
    }
}
