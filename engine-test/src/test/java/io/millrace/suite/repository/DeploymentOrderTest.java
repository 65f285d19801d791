package io.millrace.suite.repository;

import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.repository.Deployment;
import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.suite.Scenario;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.util.Date;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

@MillraceTest(DeploymentOrderTest.DescendingIds.class)
class DeploymentOrderTest extends Scenario {
    public static class DescendingIds implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            AtomicLong nextId = new AtomicLong(900_000_000);
            configuration.setIdGenerator(() -> String.valueOf(nextId.decrementAndGet()));
        }
    }

    private DeploymentBuilder buildDeployment(String taskId) {
        return repository
                .createDeployment()
                .name("app")
                .enableDuplicateFiltering()
                .addBpmnModel("p.bpmn", begin().userTask(taskId).build());
    }

    @Test
    void comparesWithLastDeploymentWhenClockStopsOrMovesBack() {
        for (int secondsBack : List.of(0, 0, 0, 60, 120, 90)) {
            setTime(NOW.minusSeconds(secondsBack));
            long count = repository.createDeploymentQuery().count();
            DeploymentBuilder builder = repository
                    .createDeployment()
                    .name("app")
                    .enableDuplicateFiltering()
                    .addString("notes.txt", "variant " + count % 2);

            String deploymentId = builder.deploy().getId();

            assertThat(builder.deploy().getId()).isEqualTo(deploymentId);
            assertThat(repository.createDeploymentQuery().count()).isEqualTo(count + 1);
        }
    }

    @Test
    void findsLatestDeploymentOfKeyWhenClockMovesBack() {
        buildDeployment("first").name("old").key("key").deploy();
        setTime(NOW.minusSeconds(60));

        Deployment second = buildDeployment("second").name("new").key("key").deploy();
        Deployment unrelated = buildDeployment("third").name("other").deploy();

        assertThat(repository
                        .createDeploymentQuery()
                        .deploymentKey("key")
                        .latest()
                        .singleResult()
                        .getId())
                .isEqualTo(second.getId());
        assertThat(unrelated.getDeploymentTime()).isEqualTo(Date.from(NOW.minusSeconds(60)));
    }

    @Test
    void deploysAgainWhenStoredTimesContradictVersions() {
        buildDeployment("first").deploy();
        setTime(NOW.minusSeconds(60));
        buildDeployment("obsolete").name("other").tenantId("acme").deploy();
        repository.changeDeploymentTenantId(
                buildDeployment("second").tenantId("acme").deploy().getId(), "");

        buildDeployment("first").deploy();

        start("p");
        assertOpen("first");
    }
}
