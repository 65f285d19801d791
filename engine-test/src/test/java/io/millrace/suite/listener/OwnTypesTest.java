package io.millrace.suite.listener;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.delegate.event.MillraceEventType;
import io.millrace.suite.Suite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class OwnTypesTest extends Suite {
    @Test
    void aListenerKeepsItsOwnTypesWhenItIsMadeToHearAfterCommit() {
        List<MillraceEventType> heard = new ArrayList<>();
        MillraceEventListener listener = MillraceEventListener.afterCommit(new MillraceEventListener() {
            @Override
            public void onEvent(MillraceEvent event) {
                heard.add(event.getType());
            }

            @Override
            public Set<MillraceEventType> getTypes() {
                return Set.of(MillraceEventType.TASK_CREATED);
            }
        });
        runtime.addEventListener(listener);
        try {
            start(BpmnBuilder.process("p").startEvent("start").userTask("work"));
        } finally {
            runtime.removeEventListener(listener);
        }

        assertThat(heard).containsExactly(MillraceEventType.TASK_CREATED);
    }
}
