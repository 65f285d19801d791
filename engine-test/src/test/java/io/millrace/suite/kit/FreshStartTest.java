package io.millrace.suite.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.millrace.engine.ProcessEngine;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.engine.ProcessEngines;
import io.millrace.engine.delegate.event.MillraceEvent;
import io.millrace.engine.delegate.event.MillraceEventListener;
import io.millrace.engine.repository.ProcessDefinition;
import io.millrace.test.Deployment;
import io.millrace.test.MillraceTest;
import java.util.Date;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

/** What a test finds when it begins, whatever ran before it. */
@MillraceTest
@Deployment
class FreshStartTest {
    private static final Date LONG_AGO = new Date(1000);
    private static final List<MillraceEvent> HEARD = new CopyOnWriteArrayList<>();

    ProcessEngine engine;

    @RepeatedTest(2)
    void nothingIsLeftOfTheTestBefore() {
        HEARD.clear();
        engine.getRuntimeService().startProcessInstanceByKey("ofClass");

        assertThat(HEARD).isEmpty();
        assertThat(engine.getHistoryService()
                        .createHistoricProcessInstanceQuery()
                        .list())
                .singleElement()
                .matches(instance -> instance.getStartUserId() == null
                        && instance.getStartTime().after(LONG_AGO));
        assertThat(engine.getIdentityService().createUserQuery().count()).isZero();

        engine.getIdentityService().saveUser(engine.getIdentityService().newUser("clerk"));
        engine.getIdentityService().setAuthenticatedUserId("clerk");
        engine.getProcessEngineConfiguration().getClock().setCurrentTime(LONG_AGO);
        engine.getRuntimeService().addEventListener(MillraceEventListener.afterCommit(HEARD::add));
    }

    @Test
    @Deployment(tenantId = "north")
    void aMethodsOwnFileGoesToItsTenant() {
        assertThat(engine.getRepositoryService().createProcessDefinitionQuery().list())
                .extracting(ProcessDefinition::getKey, ProcessDefinition::getTenantId)
                .containsExactly(tuple("ofMethod", "north"));
    }

    @Test
    void theDefaultEngineIsTheTestsOwnThoughANewerOneIsOpen() throws Exception {
        try (ProcessEngine newer = ProcessEngineConfiguration.createStandaloneInMemProcessEngineConfiguration()
                .setJdbcUrl("jdbc:h2:mem:" + UUID.randomUUID())
                .buildProcessEngine()) {
            FutureTask<ProcessEngine> elsewhere = new FutureTask<>(ProcessEngines::getDefaultProcessEngine);
            new Thread(elsewhere).start();

            assertThat(newer.getName()).isEqualTo(engine.getName());
            assertThat(List.of(ProcessEngines.getDefaultProcessEngine(), elsewhere.get()))
                    .containsOnly(engine);
        }
    }
}
