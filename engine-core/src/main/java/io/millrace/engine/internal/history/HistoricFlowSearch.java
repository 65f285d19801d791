package io.millrace.engine.internal.history;

import static io.millrace.engine.internal.query.Filter.absent;
import static io.millrace.engine.internal.query.Filter.equal;
import static io.millrace.engine.internal.query.Filter.present;
import static io.millrace.engine.internal.query.Filter.sql;
import static io.millrace.engine.internal.query.Operands.requireValue;

import io.millrace.engine.history.HistoricSequenceFlow;
import io.millrace.engine.history.HistoricSequenceFlowQuery;
import io.millrace.engine.internal.command.CommandContext;
import io.millrace.engine.internal.command.Commands;
import io.millrace.engine.internal.query.AbstractQuery;
import io.millrace.engine.internal.query.Filter;
import io.millrace.engine.internal.snapshot.HistoricFlowSnapshot;
import io.millrace.persistence.row.HistoricActivityRow;
import java.util.List;

/** A flow has no row of its own: the activity instance at its end names it. */
final class HistoricFlowSearch
        extends AbstractQuery<HistoricSequenceFlowQuery, HistoricSequenceFlow, HistoricActivityRow>
        implements HistoricSequenceFlowQuery {
    /** Every round of a loop or multi-instance activity names the flow, which was taken only once. */
    private static final Filter FIRST_ROUND = absent("R.LOOP_INST_ID_")
            .or(Filter.exists(
                            "ACT_HI_ACTINST A",
                            sql(
                                    "A.PROC_INST_ID_ = R.PROC_INST_ID_ and A.LOOP_INST_ID_ = R.LOOP_INST_ID_ and A.SEQ_ < R.SEQ_"))
                    .negated());

    HistoricFlowSearch(Commands commands) {
        super(commands, HistoricActivityRow.TABLE);
        where(present("R.FLOW_ID_").and(FIRST_ROUND));
    }

    @Override
    public HistoricSequenceFlowQuery processInstanceId(String processInstanceId) {
        return where(equal("R.PROC_INST_ID_", requireValue(processInstanceId, "processInstanceId")));
    }

    @Override
    public HistoricSequenceFlowQuery processDefinitionId(String definitionId) {
        return where(equal("R.PROC_DEF_ID_", requireValue(definitionId, "definitionId")));
    }

    @Override
    public HistoricSequenceFlowQuery sequenceFlowId(String sequenceFlowId) {
        return where(equal("R.FLOW_ID_", requireValue(sequenceFlowId, "sequenceFlowId")));
    }

    @Override
    public HistoricSequenceFlowQuery orderByTime() {
        return orderByTime("R.START_TIME_", "R.SEQ_");
    }

    @Override
    protected List<HistoricSequenceFlow> results(CommandContext context, List<HistoricActivityRow> rows) {
        return rows.stream()
                .<HistoricSequenceFlow>map(HistoricFlowSnapshot::new)
                .toList();
    }
}
