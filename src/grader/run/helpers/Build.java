package recreo;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/**
 * Compiles a student's sources, the main one first, with the stand-ins in place. It writes the main class's
 * name to .main; or prints the compiler's words, and writes one of conversation.h's ErrorKinds to .error.
 */
public final class Build {
    private static final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private static final List<String> OPTIONS =
        List.of("-d", ".classes", "-cp", ".classes", "-proc:none", "-nowarn", "-XDstringConcat=inline");

    /** A school's platform renames files, so a public class may be in a file of any name. */
    private static final class Source extends SimpleJavaFileObject {
        final String name, text;

        Source(String name, String text) {
            super(
                URI.create("source:///Source" + Integer.toHexString(name.hashCode()) + ".java"), Kind.SOURCE);
            this.name = name;
            this.text = text;
        }

        @Override
        public String getName() {
            return name;
        }
        @Override
        public CharSequence getCharContent(boolean lenient) {
            return text;
        }
        @Override
        public boolean isNameCompatible(String simple, Kind kind) {
            return !simple.endsWith("-info");
        }
    }

    private static JavacTask task(List<Source> sources, DiagnosticCollector<JavaFileObject> complaints) {
        return (JavacTask) compiler.getTask(Writer.nullWriter(), null, complaints, OPTIONS, null, sources);
    }

    private static boolean compilesMarked(List<Source> sources, List<String> traced) throws IOException {
        JavacTask parsing = task(sources, new DiagnosticCollector<>());
        List<Source> marked = new ArrayList<>();
        String main = null;
        for (CompilationUnitTree unit : parsing.parse()) {
            Source source = sources.get(marked.size());
            Marking marking = new Marking(unit, Trees.instance(parsing).getSourcePositions(), traced);
            marked.add(new Source(source.name, marking.apply(source.text)));
            if (main == null) main = marking.mainClass;
        }
        if (main == null) return false;
        Files.writeString(Path.of(".main"), main);
        return task(marked, new DiagnosticCollector<>()).call();
    }

    private static String explain(List<Source> sources) {
        DiagnosticCollector<JavaFileObject> complaints = new DiagnosticCollector<>();
        if (task(sources, complaints).call()) {
            System.out.println("public static void main(String[] args)");
            return "U";
        }
        String kind = "C";
        for (Diagnostic<? extends JavaFileObject> complaint : complaints.getDiagnostics()) {
            if (complaint.getKind() != Diagnostic.Kind.ERROR) continue;
            String words = complaint.toString(), code = complaint.getCode();
            System.out.println(words);
            if (code.contains("preview") || code.contains("feature.not.supported")) kind = "N";
            if (code.endsWith("doesnt.exist") && words.matches("(?s).*\\bimport\\s+(?!java\\.).*"))
                kind = "U";
        }
        return kind;
    }

    public static void main(String[] names) throws IOException {
        List<Source> sources = new ArrayList<>();
        for (String name : names)
            sources.add(new Source(
                name, new String(Files.readAllBytes(Path.of(name)), "UTF-8").replace("\uFEFF", "")));
        if (compilesMarked(sources, Files.readAllLines(Path.of(".traced/functions")))
            || compilesMarked(sources, List.of()))
            return;
        Files.writeString(Path.of(".error"), explain(sources));
    }
}
