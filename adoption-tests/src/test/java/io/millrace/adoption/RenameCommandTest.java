package io.millrace.adoption;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the command that the guide prints. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class RenameCommandTest {
    private static final Pattern COMMAND = Pattern.compile("```sh\\n(find .*?)```", Pattern.DOTALL);

    @Test
    void aSourceThatCompilesOnActivitiCompilesOnMillraceAfterwards(@TempDir Path project) throws Exception {
        Path source = Files.createDirectories(project.resolve("src/main/java")).resolve("ActivitiConfig.java");
        Files.copy(Path.of("src/test/resources/ActivitiConfig.java.txt"), source);
        assertThat(errorsIn(source, Files.readString(Path.of("activiti6/target/classpath"))))
                .isEmpty();
        Path context = Files.writeString(
                source.resolveSibling("context.xml"), "<bean class='org.activiti.spring.ProcessEngineFactoryBean'/>");
        Path model = Files.writeString(source.resolveSibling("leave.bpmn"), model("org.activiti"));
        Path test =
                Files.writeString(source.resolveSibling("LeaveTest.kt"), "import org.activiti.engine.test.Deployment");

        String command = COMMAND.matcher(Files.readString(Path.of("../docs/migrating.md")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);

        assertThat(new ProcessBuilder("sh", "-c", command)
                        .directory(project.toFile())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(errorsIn(source, System.getProperty("java.class.path"))).isEmpty();
        assertThat(source)
                .content()
                .contains(
                        "package org.activiti.examples;",
                        "class ActivitiAuditListener implements MillraceEventListener");
        assertThat(context).hasContent("<bean class='io.millrace.spring.ProcessEngineFactoryBean'/>");
        assertThat(model).hasContent(model("io.millrace"));
        assertThat(test).hasContent("import io.millrace.test.Deployment");
    }

    private static String model(String engineRoot) {
        return "<x xmlns:a='http://activiti.org/bpmn' a:class='org.activiti.examples.Greet'>throw new " + engineRoot
                + ".engine.delegate.BpmnError('no')</x>";
    }

    private static String errorsIn(Path source, String classPath) {
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, null, errors, "-proc:none", "-cp", classPath, source.toString());
        return status == 0 ? "" : errors.toString(UTF_8);
    }
}
