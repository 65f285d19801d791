package io.millrace.suite.approval;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.approval.Resume;
import io.millrace.engine.runtime.Modification;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModificationCheckTest extends ApprovalSuite {
    @Test
    void throwsWhenJoinCouldNeverFire() {
        submit(forked());
        approve("a");

        assertThatThrownBy(() -> modify().cancel("c").execute())
                .hasMessageContainingAll("'join'", "could never fire", "[c]", "startBefore", "[b1]");
        modify().cancel("c").startBefore("join").execute();
        approve("b1", "b2");
        assertThatThrownBy(() -> modify().move("d", "b2").execute()).hasMessageContaining("could never fire");
        modify().move("d", "b2").startBefore("c").execute();
        assertThat(open()).containsExactly("b2", "c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a", "b1", "b2", "join", "d"})
    void throwsWhenNewTokenDuplicatesAnother(String nodeId) {
        submit(forked());
        approve("a");

        assertThatThrownBy(() -> modify().startBefore(nodeId).execute())
                .hasMessageContainingAll("would each reach", "cancel");
        assertThat(open()).containsExactly("b1", "c");
    }

    @Test
    void throwsWhenTokensOfExclusiveBranchesWouldMerge() {
        submitXml(
                createTasks("a", "b", "c") + "<exclusiveGateway id='x' default='x-b'/>"
                        + createFlow("x", "a", "${true}"),
                "start x b c end, a c");

        assertThatThrownBy(() -> modify().startBefore("b").execute()).hasMessageContainingAll("[a, b]", "'c'");
    }

    @Test
    void throwsWhenTargetOfDirectReturnIsMovedWhileReturnerWaits() {
        submit(chain("a", "b", "c"));
        approve("a", "b");
        by("c").returnTo("a", Resume.STRAIGHT_BACK);

        assertThatThrownBy(() -> modify().move("a", "b").execute()).hasMessageContaining("[b, c]");
        modify().move("a", "b").cancel("c").execute();
        assertThat(open()).containsExactly("b");
    }

    @Test
    void allowsMoveWithinBranchOfLoop() {
        submitXml(
                createTasks("a", "b", "c", "d") + "<parallelGateway id='fork'/><parallelGateway id='join'/>"
                        + "<exclusiveGateway id='head'/><exclusiveGateway id='x' default='x-end'/>"
                        + createFlow("x", "head", "${false}"),
                "start head fork a b join d x end, fork c join");

        modify().move("a", "b").execute();
        modify().move("b", "a").execute();

        assertThat(open()).containsExactly("a", "c");
    }

    private Modification modify() {
        return runtime.createModification(instance);
    }
}
