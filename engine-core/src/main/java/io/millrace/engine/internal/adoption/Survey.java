package io.millrace.engine.internal.adoption;

import io.millrace.engine.adoption.AdoptionReport;
import io.millrace.persistence.Sql;
import io.millrace.persistence.row.DefinitionRow;
import io.millrace.persistence.row.ExecutionRow;
import io.millrace.persistence.schema.Schema;
import io.millrace.persistence.schema.Takeover;
import io.millrace.persistence.session.Database;
import io.millrace.persistence.session.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Tries every conversion that can fail, and writes nothing. */
final class Survey {
    private final Database database;
    private final Takeover takeover;
    private final Setting setting;
    private final Map<String, Set<String>> columns;
    private final List<AdoptionReport.Obstacle> obstacles = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private long pretendedIds;

    Survey(Database database, Takeover takeover, Setting setting) {
        this.database = database;
        this.takeover = takeover;
        this.setting = setting;
        this.columns = takeover.columns();
    }

    /** The values in history can be many, and none of them is an obstacle. */
    AdoptionReport report(boolean withHistoricValues) {
        takeover.hindrances().forEach((name, reason) -> note(AdoptionReport.Obstacle.Kind.SCHEMA, name, reason));
        walk(Sweep.of("definitions", DefinitionRow.TABLE, Sql.ALWAYS, this::tryDefinitions));
        new LooseJobs(setting)
                .trials(obstacle(AdoptionReport.Obstacle.Kind.JOB))
                .forEach(this::walk);
        walk(new RunningTrees(setting).trial(obstacle(AdoptionReport.Obstacle.Kind.INSTANCE)));
        ValueSurvey values = new ValueSurvey(setting);
        values.sweeps(withHistoricValues).forEach(this::walk);
        warnings.addAll(values.warnings());
        Map<String, Long> counts = new HashMap<>();
        columns.keySet().stream()
                .filter(new Schema(database).tableNames()::contains)
                .forEach(table -> counts.put(table, inBatch(batch -> batch.count(table, Sql.ALWAYS))));
        return new Report(
                setting.version(),
                setting.zone(),
                inBatch(batch -> batch.count(ExecutionRow.TABLE.name(), Sql.of("PARENT_ID_ is null"))),
                counts,
                values.classesToAllow(),
                obstacles,
                warnings);
    }

    private void tryDefinitions(Batch batch, List<String> ids) {
        for (DefinitionRow row : batch.rows(DefinitionRow.TABLE, "ID_", ids)) {
            try {
                List<String> errors = setting.models().errorsIn(setting.models().get(batch, row.id), row.resourceName);
                if (!errors.isEmpty() && isInUse(batch, row)) {
                    warnings.addAll(errors);
                }
            } catch (Unfit unfit) {
                note(AdoptionReport.Obstacle.Kind.DEFINITION, row.id, unfit.reason());
            }
        }
    }

    private static boolean isInUse(Batch batch, DefinitionRow row) {
        Sql newer = Sql.of("KEY_ = ? and TENANT_ID_ = ? and VERSION_ > ?", row.key, row.tenantId, row.version);
        return batch.count(DefinitionRow.TABLE.name(), newer) == 0
                || batch.count(ExecutionRow.TABLE.name(), Sql.of("PROC_DEF_ID_ = ?", row.id)) > 0;
    }

    private void walk(Sweep sweep) {
        String last = columns.containsKey(sweep.table()) ? "" : null;
        while (last != null) {
            String after = last;
            List<String> done = inBatch(batch -> {
                List<String> keys =
                        sweep.keysAfter(batch, after, setting.tools().options().batchSize());
                sweep.conversion().accept(batch, keys);
                return keys;
            });
            last = done.isEmpty() ? null : done.get(done.size() - 1);
        }
    }

    private <T> T inBatch(Function<Batch, T> reading) {
        try (Session session = database.openSession()) {
            return reading.apply(new Batch(session, columns, () -> "new-" + pretendedIds++));
        }
    }

    private BiConsumer<String, Unfit> obstacle(AdoptionReport.Obstacle.Kind kind) {
        return (id, unfit) -> note(kind, id, unfit.reason());
    }

    private void note(AdoptionReport.Obstacle.Kind kind, String id, String reason) {
        obstacles.add(new AdoptionReport.Obstacle(kind, id, reason));
    }
}
