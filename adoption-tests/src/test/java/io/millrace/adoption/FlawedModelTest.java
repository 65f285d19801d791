package io.millrace.adoption;

import static io.millrace.adoption.Models.path;
import static io.millrace.adoption.Models.process;
import static org.assertj.core.api.Assertions.assertThat;

import io.millrace.engine.ProcessEngine;
import org.junit.jupiter.api.Test;

class FlawedModelTest {
    @Test
    void aModelThatWouldDeployWithAWarningIsAdoptedAndRuns() {
        try (ScratchDatabase database = new ScratchDatabase()) {
            Driver old = new Driver(Activiti.V6.start(database));
            old.deploy(process("flawed", "<userTask id='a' name='Costs ${'/>", path("start", "a")));
            old.engine().close();

            assertThat(database.millrace("false").dryRunAdoption().obstacles()).isEmpty();
            try (ProcessEngine engine = database.millrace("adopt").buildProcessEngine()) {
                String instance = engine.getRuntimeService()
                        .startProcessInstanceByKey("flawed")
                        .getId();
                assertThat(new Driver(engine).task(instance, "a").getName()).isEqualTo("Costs ${");
            }
        }
    }
}
