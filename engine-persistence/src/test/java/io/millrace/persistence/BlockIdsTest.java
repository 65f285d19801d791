package io.millrace.persistence;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.persistence.id.BlockIds;
import io.millrace.persistence.row.TaskRow;
import io.millrace.persistence.session.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BlockIdsTest {
    @RegisterExtension
    final TestDatabase db = new TestDatabase().withSchema();

    @Test
    void idsFitALongAndSortAsTextAcrossBlocks() {
        List<String> issued = new ArrayList<>();
        BlockIds ids = new BlockIds(db.database, 11);
        for (int block = 0; block < 12; block++) {
            issued.addAll(take(ids, 12));
            ids.close();
        }

        assertThat(issued).doesNotHaveDuplicates().isSorted();
        assertThat(issued.stream().map(Long::parseLong).toList()).isSorted();
        assertThat(issued.stream().map(BlockIdsTest::blockOf).distinct()).hasSizeGreaterThan(10);
    }

    @Test
    void enginesNeverShareAnId() throws Exception {
        List<List<String>> issued = Threads.together(4, () -> {
            try (BlockIds ids = new BlockIds(db.database, 10)) {
                return take(ids, 5_000);
            }
        });

        assertThat(issued.stream().flatMap(List::stream).distinct()).hasSize(20_000);
    }

    @Test
    void aCommandThatHoldsTheOnlyConnectionDoesNotRunOut() {
        Database single = new Database(db.pool(1), null, Duration.ofSeconds(30));
        BlockIds ids = new BlockIds(single, 10);
        List<String> issued = new ArrayList<>();

        TestDatabase.commit(single, work -> {
            work.find(TaskRow.TABLE, "taking the connection");
            issued.addAll(take(ids, 1_000));
        });
        ids.close();

        assertThat(issued).doesNotHaveDuplicates();
        assertThat(blockOf(ids.get())).isGreaterThan(blockOf(issued.get(999)));
    }

    @Test
    void aRenewalThatFailsLeavesTheBlockInUseAndIsTriedAgain() {
        BlockIds ids = new BlockIds(db.database, 1);
        db.execute("update ACT_GE_PROPERTY set NAME_ = 'aside' where NAME_ = 'next.dbid'");
        String first = take(ids, 2).get(0);
        ids.close();
        assertThat(blockOf(ids.get())).isEqualTo(blockOf(first));

        db.execute("update ACT_GE_PROPERTY set NAME_ = 'next.dbid' where NAME_ = 'aside'");
        take(ids, 10_001);
        ids.close();

        assertThat(blockOf(ids.get())).isGreaterThan(blockOf(first));
        ids.close();
    }

    @Test
    void aRenewalIsTriedAgainWhateverHasFailed() {
        BlockIds ids = new BlockIds(db.database, 1);
        db.execute("update ACT_GE_PROPERTY set VALUE_ = 'no number' where NAME_ = 'next.dbid'");
        take(ids, 2);
        ids.close();

        db.execute("update ACT_GE_PROPERTY set VALUE_ = '2000000' where NAME_ = 'next.dbid'");
        take(ids, 10_001);
        ids.close();

        assertThat(blockOf(ids.get())).isEqualTo(2_000_000);
        ids.close();
    }

    private static List<String> take(BlockIds ids, int count) {
        return Stream.generate(ids).limit(count).toList();
    }

    private static long blockOf(String id) {
        return Long.parseLong(id) / 100_000_000;
    }
}
