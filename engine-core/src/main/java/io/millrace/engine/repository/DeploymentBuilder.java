package io.millrace.engine.repository;

import io.millrace.bpmn.model.BpmnModel;
import io.millrace.engine.InvalidModelException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Date;
import java.util.zip.ZipInputStream;
import org.jspecify.annotations.Nullable;

/**
 * Collects files, and deploys all of them or none. A file is a model if its name ends in {@code .bpmn} or
 * {@code .bpmn20.xml}, in any letter case, or if its content is BPMN. Two different files of one name are refused.
 */
public interface DeploymentBuilder {
    /** Reads the stream to its end now, and leaves it open. */
    DeploymentBuilder addInputStream(String resourceName, InputStream inputStream);

    DeploymentBuilder addClasspathResource(String resource);

    DeploymentBuilder addString(String resourceName, String text);

    DeploymentBuilder addBytes(String resourceName, byte[] bytes);

    /** Like {@link #addZipArchive(InputStream, Charset)}, for entry names in UTF-8. */
    default DeploymentBuilder addZipArchive(InputStream archive) {
        return addZipArchive(archive, StandardCharsets.UTF_8);
    }

    /**
     * Adds each file of a zip archive under its path, and leaves the stream open. Throws, and adds no file, if the
     * archive is truncated or corrupt before its central directory.
     *
     * @param entryNameCharset decodes the entry names that the archive does not mark as UTF-8
     */
    DeploymentBuilder addZipArchive(InputStream archive, Charset entryNameCharset);

    /**
     * Adds each file of the archive under its path. Prefer {@link #addZipArchive(InputStream)}: a {@code ZipInputStream}
     * reports a truncation inside an entry's 30-byte header as the end of the archive, so this method cannot detect it.
     */
    DeploymentBuilder addZipInputStream(ZipInputStream zipInputStream);

    DeploymentBuilder addBpmnModel(String resourceName, BpmnModel bpmnModel);

    /** Changes nothing, since Millrace reads leniently and never holds a file against the XML schema. */
    DeploymentBuilder disableSchemaValidation();

    /** Logs the errors in the models and deploys them anyway. A token that reaches such a place fails. */
    DeploymentBuilder disableBpmnValidation();

    DeploymentBuilder name(@Nullable String name);

    DeploymentBuilder category(@Nullable String category);

    DeploymentBuilder key(@Nullable String key);

    DeploymentBuilder tenantId(@Nullable String tenantId);

    /** If the latest deployment of the same name and tenant has the same files, returns that and deploys nothing. */
    DeploymentBuilder enableDuplicateFiltering();

    /** Deploys the definitions suspended, with a timer job that activates them. */
    DeploymentBuilder activateProcessDefinitionsOn(@Nullable Date date);

    /** The one key is {@code deployAsActiviti5ProcessDefinition}, which only marks the definitions as such. */
    DeploymentBuilder deploymentProperty(String propertyKey, @Nullable Object propertyValue);

    /**
     * Checks the models, and stores each executable process as the next version of its key.
     *
     * @throws InvalidModelException if a model has errors
     */
    Deployment deploy();
}
