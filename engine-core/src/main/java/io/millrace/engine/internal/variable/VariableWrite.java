package io.millrace.engine.internal.variable;

import io.millrace.engine.MillraceException;
import io.millrace.engine.MillraceIllegalArgumentException;
import io.millrace.engine.internal.value.StoredValue;
import io.millrace.persistence.row.HistoricTaskRow;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * What the completion of a task has done to one variable. The values are checksums, so that a task's writes fit in its
 * own row of history, and one that changes nothing costs no row.
 */
public record VariableWrite(String executionId, String name, long before, long after) {
    /** The checksum of a variable that does not exist. */
    public static final long ABSENT = -1;

    public static long checksum(@Nullable StoredValue value) {
        if (value == null) {
            return ABSENT;
        }
        String columns = value.type()
                + '\0'
                + value.text()
                + '\0'
                + value.text2()
                + '\0'
                + value.longValue()
                + '\0'
                + value.doubleValue();
        CRC32C sum = new CRC32C();
        sum.update(columns.getBytes(StandardCharsets.UTF_8));
        if (value.bytes() != null) {
            sum.update(value.bytes());
        }
        return sum.getValue();
    }

    public static List<VariableWrite> of(HistoricTaskRow task) {
        List<VariableWrite> writes = new ArrayList<>();
        if (task.writes != null) {
            try (DataInputStream in = new DataInputStream(new ByteArrayInputStream(task.writes))) {
                while (in.available() > 0) {
                    writes.add(new VariableWrite(in.readUTF(), in.readUTF(), in.readLong(), in.readLong()));
                }
            } catch (IOException e) {
                throw new MillraceException(
                        "ACT_HI_TASKINST.WRITES_ of the task '" + task.id + "' is damaged. Set it to null", e);
            }
        }
        return writes;
    }

    static byte[] encode(Collection<VariableWrite> writes) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            for (VariableWrite write : writes) {
                out.writeUTF(write.executionId);
                out.writeUTF(write.name);
                out.writeLong(write.before);
                out.writeLong(write.after);
            }
        } catch (IOException e) {
            throw new MillraceIllegalArgumentException(
                    "The name of a variable is too long. Keep it to 255 characters", e);
        }
        return bytes.toByteArray();
    }

    VariableWrite then(VariableWrite later) {
        return new VariableWrite(executionId, name, before, later.after);
    }
}
