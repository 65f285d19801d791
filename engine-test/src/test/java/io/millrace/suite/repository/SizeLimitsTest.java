package io.millrace.suite.repository;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.bpmn.builder.BpmnBuilder;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.engine.Limits;
import io.millrace.engine.MillraceException;
import io.millrace.engine.ProcessEngineConfiguration;
import io.millrace.suite.Suite;
import io.millrace.test.EngineConfigurer;
import io.millrace.test.MillraceTest;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

@MillraceTest(SizeLimitsTest.Small.class)
class SizeLimitsTest extends Suite {
    private static final String MODEL = xml(
            "<startEvent id='start'/><sequenceFlow id='f' sourceRef='start' targetRef='work'/><userTask id='work'/>");

    public static class Small implements EngineConfigurer {
        @Override
        public void configure(ProcessEngineConfiguration configuration) {
            configuration
                    .setLimits(Limits.DEFAULT
                            .withModelBytes(5000)
                            .withUploadBytes(20_000)
                            .withVariableBytes(100)
                            .withSubProcessDepth(1))
                    .setProcessDefinitionCacheLimit(1);
        }
    }

    private static ZipInputStream zipOf(int... sizes) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < sizes.length; i++) {
                zip.putNextEntry(new ZipEntry("file" + i));
                zip.write(new byte[sizes[i]]);
            }
        }
        return new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    }

    @Test
    void aModelMayFillItsLimitAndNoMore() {
        String full = MODEL + " ".repeat(5000 - MODEL.length());
        repository.createDeployment().addString("p.bpmn", full).deploy();
        assertThatThrownBy(() -> repository
                        .createDeployment()
                        .addString("p.bpmn", full + " ")
                        .deploy())
                .hasMessageContainingAll("p.bpmn", "too large");
        InputStream large = new ByteArrayInputStream(new byte[100_000]);
        assertThatThrownBy(() -> repository.createDeployment().addInputStream("p.bpmn", large))
                .hasMessageContainingAll("p.bpmn", "withModelBytes");
        assertThat(large).as("what was left unread").isNotEmpty();
    }

    @Test
    void theFilesOfAnArchiveCountTogether() throws IOException {
        String id = repository
                .createDeployment()
                .addZipInputStream(zipOf(10_000, 10_000))
                .deploy()
                .getId();
        assertThat(repository.getDeploymentResourceNames(id)).hasSize(2);
        assertThatThrownBy(() -> repository.createDeployment().addZipInputStream(zipOf(10_000, 10_001)))
                .hasMessageContainingAll("file1", "withUploadBytes");
    }

    @Test
    void subProcessesNestUpToTheLimit() {
        deploy(BpmnBuilder.process("p").startEvent("s").subProcess("one", one -> one.startEvent("s1")));
        assertThatThrownBy(() -> deploy(BpmnBuilder.process("p")
                        .startEvent("s")
                        .subProcess("one", one -> one.startEvent("s1").subProcess("two", two -> two.startEvent("s2")))))
                .isInstanceOf(MillraceException.class)
                .hasMessageContaining("nest");
    }

    @Test
    void aVariableMayFillItsLimitAndNoMore() {
        repository.createDeployment().addString("p.bpmn", MODEL).deploy();
        String id = start("p", "file", new byte[100]);
        assertThatThrownBy(() -> runtime.setVariable(id, "file", new byte[101]))
                .hasMessageContainingAll("'file'", "withVariableBytes");
    }

    @Test
    void aDefinitionThatHasLeftTheCacheIsReadAgainWithoutValidation() {
        repository
                .createDeployment()
                .addString(
                        "p.bpmn",
                        MODEL.replace(
                                "</process>",
                                "<userTask id='unfinished' name='${a +}' activiti:assignee='${a +}'/></process>"))
                .disableBpmnValidation()
                .deploy();
        String id = runtime.startProcessInstanceByKey("p").getProcessDefinitionId();
        BpmnModel cached = repository.getBpmnModel(id);
        assertThat(repository.getBpmnModel(id)).isSameAs(cached);
        deploy(BpmnBuilder.process("other").startEvent("start"));
        assertThat(repository.getBpmnModel(id)).isNotSameAs(cached);
        complete("work");
        assertThat(openTasks()).isEmpty();
    }
}
