package io.millrace.adoption;

import static io.millrace.adoption.Models.TWO_STEPS;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngine;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A measurement, which the ordinary build leaves out for its name. docs/migrating.md has the command. */
class LargeAdoption {
    private static final int INSTANCES = 100_000;
    private static final int IDS_FOR_EACH = 100;
    private static final List<String> TABLES = List.of(
            "act_ru_execution",
            "act_ru_task",
            "act_ru_variable",
            "act_ru_timer_job",
            "act_hi_procinst",
            "act_hi_actinst",
            "act_hi_taskinst",
            "act_hi_varinst");
    private static final Set<String> ID_COLUMNS = Set.of(
            "id_",
            "proc_inst_id_",
            "parent_id_",
            "root_proc_inst_id_",
            "execution_id_",
            "process_instance_id_",
            "task_id_");

    @Test
    void adoptsInASmallHeap() {
        try (ScratchDatabase database = new ScratchDatabase()) {
            assertThat(database.isPostgres()).as("runs on PostgreSQL").isTrue();
            long firstId = Long.parseLong(leaveOneInFlight(database));
            TABLES.forEach(table -> multiply(database, table));
            database.execute("analyze");

            long start = System.nanoTime();
            try (ProcessEngine engine = database.millrace("adopt").buildProcessEngine()) {
                System.out.printf(
                        "Adopted %,d instances in %d s, in a heap of %d MB%n",
                        INSTANCES,
                        Duration.ofNanos(System.nanoTime() - start).toSeconds(),
                        Runtime.getRuntime().maxMemory() >> 20);

                Driver now = new Driver(engine);
                assertThat(now.runtime().createProcessInstanceQuery().count()).isEqualTo(INSTANCES);
                assertThat(now.management().createTimerJobQuery().count()).isEqualTo(INSTANCES);
                for (long copy = 0; copy < INSTANCES; copy += 997) {
                    now.finish(Long.toString(firstId + copy * IDS_FOR_EACH), "b");
                }
            }
        }
    }

    /** It has a variable, an arrival at a join, and a task with a timer. */
    private static String leaveOneInFlight(ScratchDatabase database) {
        Driver old = new Driver(Activiti.V6.start(database));

        String id = old.run(TWO_STEPS, Map.of("amount", 1));
        old.complete(id, "a");
        old.engine().close();
        return id;
    }

    /** Copies the rows under other ids, with the foreign keys off: Activiti would take too long to write them all. */
    private static void multiply(ScratchDatabase database, String table) {
        String values = database
                .select(
                        "select column_name from information_schema.columns where table_name = ? order by ordinal_position",
                        table)
                .stream()
                .map(column -> ID_COLUMNS.contains(column)
                        ? "cast(nth * " + IDS_FOR_EACH + " + cast(" + column + " as bigint) as text)"
                        : column)
                .collect(Collectors.joining(", "));
        database.execute(
                "do $$ begin set local session_replication_role = replica; insert into %1$s select %2$s from %1$s, generate_series(1, %3$d) nth; end $$"
                        .formatted(table, values, INSTANCES - 1));
    }
}
