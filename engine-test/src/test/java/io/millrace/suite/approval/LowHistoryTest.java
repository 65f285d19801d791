package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.approval.Action;
import io.millrace.engine.approval.Box;
import io.millrace.engine.approval.Position;
import io.millrace.engine.approval.Refusal;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import org.junit.jupiter.api.Test;

@MillraceTest(LowHistoryTest.NoHistory.class)
class LowHistoryTest extends ApprovalSuite {
    public static class NoHistory implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration.setHistory("none");
        }
    }

    @Test
    void decidingNeedsNoHistoryAndWhatDoesSaysSo() {
        submit(chain("a", "b"), "amount", 5);
        by("a").addSigners(Position.AFTER, "li");
        by("a").comment("fine").approve();
        approve("li");

        assertThat(approvals
                        .as("b")
                        .inbox(Box.TO_DO)
                        .includeVariables("amount")
                        .page(0, 1)
                        .items()
                        .get(0)
                        .variables())
                .containsEntry("amount", 5);
        assertThat(by("b").allowedActions()).contains(Action.APPROVE).doesNotContain(Action.RETURN, Action.COPY);
        assertRefused(Refusal.HISTORY_LEVEL, () -> by("b").returnToPrevious());
        assertRefused(Refusal.HISTORY_LEVEL, byStarter()::recall);
        assertRefused(Refusal.HISTORY_LEVEL, () -> approvals.as("b").inbox(Box.DONE));
        assertThatThrownBy(() -> approvals.timeline(instance)).hasMessageContainingAll("'audit'", "'none'");
    }

    @Test
    void aVoteCannotChangeHandsOnceItIsUnknownWhoHasVoted() {
        submit(model().userTask("vote", with("approvers", "li, wang, zhao", "mode", "all", "quorum", "2"))
                .endEvent("end"));
        by("zhao").transfer("qian");
        approve("wang");

        assertThat(by("li").allowedActions()).doesNotContain(Action.TRANSFER);
        assertRefused(Refusal.HISTORY_LEVEL, () -> by("li").transfer("wang"));
        assertRefused(Refusal.HISTORY_LEVEL, () -> by("li").addSigners(Position.ALONGSIDE, "wang"));
    }
}
