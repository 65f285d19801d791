package io.millrace.suite.repository;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.suite.Suite;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class NamesakeResourcesTest extends Suite {
    @Test
    void anotherFileOfTheSameNameIsRefusedAndChangesNothing() throws IOException {
        DeploymentBuilder draft = repository.createDeployment().addString("a.txt", "first");
        ZipInputStream archive = zip("b.txt", "a.txt");

        assertThatThrownBy(() -> draft.addString("a.txt", "second")).hasMessageContaining("'a.txt' already");
        assertThatThrownBy(() -> draft.addZipInputStream(archive)).hasMessageContaining("'a.txt' already");

        String id = draft.deploy().getId();
        assertThat(repository.getDeploymentResourceNames(id)).containsExactly("a.txt");
        assertThat(repository.getResourceAsStream(id, "a.txt")).hasContent("first");
    }

    @Test
    void theSameFileMayComeTwice() throws IOException {
        String id = repository
                .createDeployment()
                .addZipInputStream(zip("a.txt"))
                .addString("a.txt", "packed")
                .deploy()
                .getId();

        assertThat(repository.getDeploymentResourceNames(id)).containsExactly("a.txt");
    }

    private static ZipInputStream zip(String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("packed".getBytes(UTF_8));
            }
        }
        return new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()));
    }
}
