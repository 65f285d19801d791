package io.millrace.engine.internal.repository;

import static io.millrace.engine.internal.command.Arguments.required;

import io.millrace.bpmn.converter.BpmnXMLConverter;
import io.millrace.bpmn.model.BpmnModel;
import io.millrace.engine.Limits;
import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.command.Arguments;
import io.millrace.engine.internal.time.Dates;
import io.millrace.engine.repository.Deployment;
import io.millrace.engine.repository.DeploymentBuilder;
import io.millrace.engine.repository.DeploymentProperties;
import io.millrace.persistence.row.DeploymentRow;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.time.Instant;
import java.util.Arrays;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/** The files and settings of a deployment that is being put together. */
final class DeploymentDraft implements DeploymentBuilder {

    private final Function<DeploymentDraft, Deployment> deployer;
    private final Limits limits;
    private final ClassLoader classLoader;

    final DeploymentRow labels = new DeploymentRow();
    final Map<String, byte[]> files = new LinkedHashMap<>();
    boolean validated = true;
    boolean filtersDuplicates;
    boolean forVersion5;

    @Nullable
    Instant activationTime;

    DeploymentDraft(Function<DeploymentDraft, Deployment> deployer, Limits limits, ClassLoader classLoader) {
        this.deployer = deployer;
        this.limits = limits;
        this.classLoader = classLoader;
    }

    @Override
    public DeploymentBuilder addInputStream(String resourceName, InputStream inputStream) {
        required(inputStream, "The stream of '" + required(resourceName, "resourceName") + "'");
        return addBytes(resourceName, read(resourceName, inputStream, limits.uploadBytes()));
    }

    @Override
    public DeploymentBuilder addClasspathResource(String resource) {
        try (InputStream stream = classLoader.getResourceAsStream(required(resource, "resource"))) {
            if (stream == null) {
                throw new MillraceIllegalArgumentException(
                        "The resource '" + resource + "' was not found on the class path"
                                + (resource.startsWith("/") ? ". Leave out the first slash" : ""));
            }
            return addInputStream(resource, stream);
        } catch (IOException e) {
            throw unreadable(resource, e);
        }
    }

    @Override
    public DeploymentBuilder addString(String resourceName, String text) {
        return addBytes(resourceName, BpmnXMLConverter.toBytes(required(text, "text")));
    }

    @Override
    public DeploymentBuilder addBytes(String resourceName, byte[] bytes) {
        add(files, required(resourceName, "resourceName"), required(bytes, "bytes"));
        return this;
    }

    @Override
    public DeploymentBuilder addZipArchive(InputStream archive, Charset entryNameCharset) {
        try (var zip =
                new ZipArchiveStream(required(archive, "archive"), required(entryNameCharset, "entryNameCharset"))) {
            return addZipInputStream(zip);
        }
    }

    @Override
    public DeploymentBuilder addZipInputStream(ZipInputStream zip) {
        Map<String, byte[]> unpacked = new LinkedHashMap<>();
        long room = limits.uploadBytes();
        for (ZipEntry entry = nextEntry(required(zip, "zipInputStream")); entry != null; entry = nextEntry(zip)) {
            byte[] bytes = read(entry.getName(), zip, room);
            room -= bytes.length;
            if (!entry.isDirectory() && !isFinderMetadata(entry.getName())) {
                refuseRival(files, entry.getName(), bytes);
                add(unpacked, entry.getName(), bytes);
            }
        }
        if (unpacked.isEmpty()) {
            throw new MillraceIllegalArgumentException("The archive holds no file, or is not a zip file");
        }
        files.putAll(unpacked);
        return this;
    }

    @Override
    public DeploymentBuilder addBpmnModel(String resourceName, BpmnModel bpmnModel) {
        return addBytes(resourceName, new BpmnXMLConverter().convertToXML(required(bpmnModel, "bpmnModel")));
    }

    @Override
    public DeploymentBuilder disableSchemaValidation() {
        return this;
    }

    @Override
    public DeploymentBuilder disableBpmnValidation() {
        validated = false;
        return this;
    }

    @Override
    public DeploymentBuilder name(@Nullable String name) {
        labels.name = name;
        return this;
    }

    @Override
    public DeploymentBuilder category(@Nullable String category) {
        labels.category = category;
        return this;
    }

    @Override
    public DeploymentBuilder key(@Nullable String key) {
        labels.key = key;
        return this;
    }

    @Override
    public DeploymentBuilder tenantId(@Nullable String tenantId) {
        labels.tenantId = Arguments.tenant(tenantId);
        return this;
    }

    @Override
    public DeploymentBuilder enableDuplicateFiltering() {
        filtersDuplicates = true;
        return this;
    }

    @Override
    public DeploymentBuilder activateProcessDefinitionsOn(@Nullable Date date) {
        activationTime = Dates.toInstant(date);
        return this;
    }

    @Override
    public DeploymentBuilder deploymentProperty(String propertyKey, @Nullable Object propertyValue) {
        if (!DeploymentProperties.DEPLOY_AS_ACTIVITI5_PROCESS_DEFINITION.equals(propertyKey)) {
            throw new MillraceIllegalArgumentException("Unknown deployment property '" + propertyKey
                    + "'. The only one is " + DeploymentProperties.DEPLOY_AS_ACTIVITI5_PROCESS_DEFINITION);
        }
        forVersion5 = Boolean.TRUE.equals(propertyValue);
        return this;
    }

    @Override
    public Deployment deploy() {
        return deployer.apply(this);
    }

    private static void add(Map<String, byte[]> files, String name, byte[] bytes) {
        refuseRival(files, name, bytes);
        files.put(name, bytes);
    }

    private static void refuseRival(Map<String, byte[]> files, String name, byte[] bytes) {
        if (!Arrays.equals(files.getOrDefault(name, bytes), bytes)) {
            throw new MillraceIllegalArgumentException(
                    "The deployment has a resource '" + name + "' already, with other content. Give each its own name");
        }
    }

    private byte[] read(String name, InputStream stream, long room) {
        boolean boundAsModel = ModelReader.isNamedAsModel(name) && limits.modelBytes() < room;
        long limit = boundAsModel ? limits.modelBytes() : room;
        try {
            byte[] bytes = stream.readNBytes((int) Math.min(limit, Integer.MAX_VALUE - 1) + 1);
            if (bytes.length > limit) {
                throw new MillraceIllegalArgumentException(
                        boundAsModel
                                ? "The model '" + name + "' is too large: the limit is " + limits.modelBytes()
                                        + " bytes. Split it, or raise Limits.withModelBytes"
                                : "The upload is too large at '" + name + "': the limit is " + limits.uploadBytes()
                                        + " bytes, unpacked. Deploy less, or raise Limits.withUploadBytes");
            }
            return bytes;
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static @Nullable ZipEntry nextEntry(ZipInputStream zip) {
        try {
            return zip.getNextEntry();
        } catch (IOException e) {
            // The JDK wraps the decoder's exception, under the message "invalid LOC header".
            if (e instanceof ZipException && e.getCause() instanceof IllegalArgumentException) {
                throw new MillraceIllegalArgumentException(
                        "An entry name in the archive is not in the expected encoding. Pass the charset of the names,"
                                + " such as GBK, to addZipArchive or to the ZipInputStream, or recreate it with UTF-8 names",
                        e);
            }
            throw unreadable("the archive", e);
        }
    }

    /** macOS packs a hidden twin beside each file, with the same suffix and other content. */
    private static boolean isFinderMetadata(String path) {
        return path.startsWith("__MACOSX/") || path.startsWith("._") || path.contains("/._");
    }

    private static MillraceException unreadable(String name, IOException cause) {
        String reason = cause instanceof EOFException ? "it is truncated" : cause.getMessage();
        return new MillraceException("Cannot read " + name + ": " + reason, cause);
    }
}
