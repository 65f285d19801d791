package io.millrace.suite.repository;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.millrace.engine.MillraceException;
import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.suite.Suite;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class ZipArchiveTest extends Suite {
    private static final Charset GBK = Charset.forName("GBK");

    @Test
    void deploysEachEntryAndLeavesStreamOpen() throws IOException {
        var stream = new ByteArrayInputStream(createArchive(UTF_8, "a.txt", "请假/b.txt")) {
            boolean closed;

            @Override
            public void close() {
                closed = true;
            }
        };

        assertThat(deployAndListResources(repository.createDeployment().addZipArchive(stream)))
                .containsExactlyInAnyOrder("a.txt", "请假/b.txt");
        assertThat(stream.closed).isFalse();
    }

    @Test
    void addsNoFileWhenArchiveIsTruncatedAtAnyOffsetBeforeCentralDirectory() throws IOException {
        byte[] archive = createArchive(UTF_8, "a.txt", "b.txt", "c.txt");
        int directoryOffset = new String(archive, ISO_8859_1).indexOf("PK\1\2");
        DeploymentBuilder builder = repository.createDeployment().addString("other.txt", "text");

        for (int length = 0; length <= directoryOffset; length++) {
            var truncated = new ByteArrayInputStream(archive, 0, length);
            assertThatThrownBy(() -> builder.addZipArchive(truncated), "length %d", length)
                    .isInstanceOf(MillraceException.class)
                    .hasMessageFindingMatch("truncated|not a zip file");
        }
        assertThat(deployAndListResources(builder)).containsExactly("other.txt");
    }

    @Test
    void throwsWhenEntryHeaderIsCorrupt() throws IOException {
        byte[] archive = createArchive(UTF_8, "a.txt", "b.txt");
        archive[new String(archive, ISO_8859_1).lastIndexOf("PK\3\4")] = 0;

        assertThatThrownBy(() -> repository.createDeployment().addZipArchive(new ByteArrayInputStream(archive)))
                .hasMessageContainingAll("corrupt", "'a.txt'");
    }

    @Test
    void namesEncodingWhenEntryNameCannotBeDecoded() throws IOException {
        byte[] archive = createArchive(GBK, "请假.txt");
        DeploymentBuilder builder = repository.createDeployment();

        assertThatThrownBy(() -> builder.addZipInputStream(new ZipInputStream(new ByteArrayInputStream(archive))))
                .hasMessageContainingAll("encoding", "GBK");
        assertThatThrownBy(() -> builder.addZipArchive(new ByteArrayInputStream(archive)))
                .hasMessageContainingAll("encoding", "GBK");
        assertThat(deployAndListResources(builder.addZipArchive(new ByteArrayInputStream(archive), GBK)))
                .containsExactly("请假.txt");
    }

    private List<String> deployAndListResources(DeploymentBuilder builder) {
        return repository.getDeploymentResourceNames(builder.deploy().getId());
    }

    private static byte[] createArchive(Charset entryNameCharset, String... entryNames) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes, entryNameCharset)) {
            for (String entryName : entryNames) {
                zip.putNextEntry(new ZipEntry(entryName));
                zip.write(("content of " + entryName).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
