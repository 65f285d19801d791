package io.millrace.engine.internal.value;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InvalidClassException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.ObjectStreamClass;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Java serialisation, for the JDK's value and collection types and the packages that the application allows. */
final class JavaSerialization {
    private static final Pattern JDK_TYPES = Pattern.compile(String.join(
            "|",
            "java\\.lang\\.(Object|String|StringBuilder|Boolean|Character|Number|Byte|Short|Integer|Long|Float|Double|Enum|Comparable)",
            "java\\.lang\\.String\\$CaseInsensitiveComparator",
            "java\\.io\\.Serializable",
            "java\\.(math|util)\\.[^.]+",
            "java\\.time\\..+",
            "java\\.util\\.concurrent\\.(Concurrent|CopyOnWrite|TimeUnit|locks\\.|atomic\\.Atomic).*",
            "java\\.sql\\.(Date|Time|Timestamp)",
            "java\\.net\\.URI",
            "sun\\.util\\.calendar\\.ZoneInfo",
            "(com\\.fasterxml|tools)\\.jackson\\.databind\\.node\\.[^.]+"));

    /** The JVM's name of an array class, with the name of its elements' class unless they are primitive. */
    private static final Pattern ARRAY = Pattern.compile("\\[+(?:L(.+);|.)");

    private final List<String> allowedPackages;
    private final ClassLoader classLoader;
    private final long mostBytes;

    JavaSerialization(List<String> allowedPackages, ClassLoader classLoader, long mostBytes) {
        this.allowedPackages = allowedPackages;
        this.classLoader = classLoader;
        this.mostBytes = mostBytes;
    }

    byte[] write(Object value) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Judged afterwards: a stream that fails writes the exception too, whose class would be refused in its turn.
        Set<String> written = new LinkedHashSet<>();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes) {
            @Override
            protected void annotateClass(Class<?> type) {
                written.add(type.getName());
            }

            @Override
            protected void annotateProxyClass(Class<?> type) throws IOException {
                throw refusedProxy();
            }
        }) {
            out.writeObject(value);
        }
        for (String className : written) {
            checkAllowed(className);
        }
        return bytes.toByteArray();
    }

    Object read(byte[] bytes) throws IOException, ClassNotFoundException {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes)) {
            @Override
            protected Class<?> resolveClass(ObjectStreamClass type) throws IOException, ClassNotFoundException {
                checkAllowed(type.getName());
                return Class.forName(type.getName(), false, classLoader);
            }

            @Override
            protected Class<?> resolveProxyClass(String[] interfaces) throws IOException {
                throw refusedProxy();
            }
        }) {
            ObjectInputFilter bounded = part -> part.arrayLength() > mostBytes
                    ? ObjectInputFilter.Status.REJECTED
                    : ObjectInputFilter.Status.UNDECIDED;
            in.setObjectInputFilter(ObjectInputFilter.merge(bounded, in.getObjectInputFilter()));
            return in.readObject();
        }
    }

    /** The class, or that of an array's elements, unless it is allowed. */
    @Nullable
    String refusedIn(String className) {
        Matcher array = ARRAY.matcher(className);
        String name = array.matches() ? array.group(1) : className;
        return name != null
                        && !JDK_TYPES.matcher(name).matches()
                        && allowedPackages.stream()
                                .noneMatch(allowed -> name.startsWith(allowed + ".") || name.equals(allowed))
                ? name
                : null;
    }

    private void checkAllowed(String className) throws InvalidClassException {
        String name = refusedIn(className);
        if (name != null) {
            throw new InvalidClassException("the class " + name
                    + " is not allowed. Add its package to the configuration's addSerializablePackages");
        }
    }

    private static InvalidClassException refusedProxy() {
        return new InvalidClassException("a dynamic proxy is not allowed. Store plain data instead");
    }
}
