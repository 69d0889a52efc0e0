package recreo;

import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.util.*;

/**
 * Rewrites a source so that it uses the stand-ins, and tells of calls to the assignment's functions. No line
 * moves.
 */
final class Marking extends TreeScanner<Void, Void> {
    private static final Map<String, String> STAND_INS = Map.of("Math.random", "recreo.Luck.random",
        "ThreadLocalRandom.current", "new recreo.Luck", "Collections.shuffle", "recreo.Luck.shuffle",
        "System.currentTimeMillis", "recreo.Console.milliseconds", "System.nanoTime",
        "recreo.Console.nanoseconds", "Thread.sleep", "recreo.Console.sleep", "JOptionPane.showInputDialog",
        "recreo.Console.askInDialog", "JOptionPane.showMessageDialog", "recreo.Console.showInDialog");

    private static final class Edit {
        final int start, end;
        final String words;

        Edit(long start, long end, String words) {
            this.start = (int) start;
            this.end = (int) end;
            this.words = words;
        }
    }

    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<String> traced = new ArrayList<>();
    private final List<Edit> edits = new ArrayList<>();
    private String enclosing;
    private boolean tellsResult;
    String mainClass;

    Marking(CompilationUnitTree unit, SourcePositions positions, List<String> functions) {
        this.unit = unit;
        this.positions = positions;
        for (String name : functions) traced.add(plain(name));
    }

    String apply(String source) {
        scan(unit, null);
        edits.sort(Comparator.comparingInt(edit -> edit.start));
        StringBuilder marked = new StringBuilder();
        int copied = 0;
        for (Edit edit : edits) {
            marked.append(source, copied, edit.start).append(edit.words);
            copied = edit.end;
        }
        return marked.append(source.substring(copied)).toString();
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }
    private static String withoutPackage(Tree name) {
        return name.toString().replaceFirst("^javax?(\\.[a-z]+)+\\.", "");
    }
    private long start(Tree tree) {
        return positions.getStartPosition(unit, tree);
    }
    private long end(Tree tree) {
        return positions.getEndPosition(unit, tree);
    }
    private void insert(long at, String words) {
        edits.add(new Edit(at, at, words));
    }
    private void replace(Tree tree, String words) {
        edits.add(new Edit(start(tree), end(tree), words));
    }

    @Override
    public Void visitImport(ImportTree tree, Void unused) {
        if (tree.getQualifiedIdentifier().toString().equals("java.lang.Math.random"))
            replace(tree.getQualifiedIdentifier(), "recreo.Luck.random");
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        String name = withoutPackage(tree);
        if (STAND_INS.containsKey(name))
            replace(tree, STAND_INS.get(name));
        else if (name.matches("TimeUnit\\.\\w+\\.sleep"))
            replace(tree, "new recreo.Console.Sleeper(" + tree.getExpression() + ").sleep");
        else
            super.visitMemberSelect(tree, unused);
        return null;
    }

    @Override
    public Void visitNewClass(NewClassTree tree, Void unused) {
        String name = withoutPackage(tree.getIdentifier());
        if (name.equals("Random")) replace(tree.getIdentifier(), "recreo.Luck");
        if (name.equals("ProcessBuilder"))
            edits.add(new Edit(start(tree), end(tree.getIdentifier()), "recreo.Console.command"));
        return super.visitNewClass(tree, unused);
    }

    @Override
    public Void visitClass(ClassTree tree, Void unused) {
        String outer = enclosing, prefix = unit.getPackageName() == null ? "" : unit.getPackageName() + ".";
        enclosing = (outer == null ? prefix : outer + "$") + tree.getSimpleName();
        super.visitClass(tree, unused);
        enclosing = outer;
        return null;
    }

    private String entry(MethodTree method, int index) {
        StringBuilder told = new StringBuilder();
        StringJoiner again = new StringJoiner(", ");
        int count = 0;
        for (VariableTree parameter : method.getParameters()) {
            boolean isProbed = count < Calls.ARGUMENTS && parameter.getType().toString().equals("int");
            told.append(", (Object) ").append(parameter.getName());
            again.add(isProbed ? "recreo.Calls.probed(" + count + ")" : parameter.getName());
            count++;
        }
        return " if (recreo.Calls.enter(" + index + told + ")) while (recreo.Calls.nextProbe()) "
            + method.getName() + "(" + again + "); try { ";
    }

    @Override
    public Void visitMethod(MethodTree tree, Void unused) {
        boolean isStatic = tree.getModifiers().getFlags().contains(javax.lang.model.element.Modifier.STATIC);
        if (mainClass == null && isStatic && tree.getName().contentEquals("main")
            && tree.getParameters().size() == 1)
            mainClass = enclosing;
        int index = tree.getBody() == null ? -1 : traced.indexOf(plain(tree.getName().toString()));
        boolean outer = tellsResult;
        tellsResult = index >= 0;
        if (index >= 0) insert(start(tree.getBody()) + 1, entry(tree, index));
        super.visitMethod(tree, unused);
        if (index >= 0) insert(end(tree.getBody()) - 1, " } finally { recreo.Calls.leave(" + index + "); } ");
        tellsResult = outer;
        return null;
    }

    @Override
    public Void visitReturn(ReturnTree tree, Void unused) {
        boolean isTold = tellsResult && tree.getExpression() != null;
        if (isTold) insert(start(tree.getExpression()), " recreo.Calls.result(");
        super.visitReturn(tree, unused);
        if (isTold) insert(end(tree.getExpression()), ")");
        return null;
    }
}
