package dev.warhost.server.content;

import dev.warhost.server.plugins.Plugins;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds and reads scenarios: files, those in the content folder, and the bundled ones. A user's mistake is a {@link
 * ContentException}. Any thread may call it, except an event loop, because it reads the disk.
 */
public final class Library {
    public static final int MAX_SCENARIO_BYTES = TextFile.MAX_BYTES;

    private final @Nullable ContentFolder folder;
    private final Plugins plugins;

    public Library(@Nullable Path contentFolder) {
        this(contentFolder, Plugins.NONE);
    }

    public Library(@Nullable Path contentFolder, Plugins plugins) {
        this.plugins = plugins;
        folder = contentFolder == null ? null : new ContentFolder(contentFolder);
    }

    /** For the command line: a file, whose map and includes may lie anywhere; else a name in the content folder or the bundle. */
    public BattlePlan open(String fileOrName) {
        Optional<Path> file = fileAt(Path.of(""), fileOrName);
        if (file.isEmpty()) {
            return named(fileOrName)
                    .map(root -> read(root, this::inFolder))
                    .orElseThrow(() -> new ContentException(
                            fileOrName + ": no such file, and an " + Wording.unknown("scenario", fileOrName, names())));
        }
        if (MapFiles.hasMapExtension(fileOrName)) {
            throw new ContentException(
                    fileOrName + ": this is a map, not a scenario; name it in one, as \"map: {file: ...}\"");
        }
        return read(Document.parse(TextFile.read(fileOrName, file.get())), Library::beside);
    }

    /**
     * For the test kit: YAML whose map and includes count from the working folder. A top-level key that neither it nor
     * its includes have comes from the defaults.
     */
    public BattlePlan fromText(String yaml, String defaults) {
        Node own = Includes.resolve(Document.parse(new TextFile("scenario", yaml), true), Library::beside);
        Node filled = own.with(Document.parse(new TextFile("defaults", defaults), true))
                .with(own);
        return PlanReader.read(filled, Library::beside, plugins);
    }

    /** A scenario file as JSON with its includes and its map written out, for a server that does not have them. */
    public byte[] selfContained(Path file) {

        // This refuses a faulty file by its own name and lines, which the server could not.
        ScenarioSource source = read(Document.parse(TextFile.read(file.toString(), file)), Library::beside)
                .source();
        return SelfContained.json(source.root(), source::open);
    }

    /** For the API: a scenario, or {@code {"scenario": NAME}}. It reaches only the content folder and the bundle. */
    public BattlePlan fromRequest(byte[] body, boolean yaml) {
        Node root = Document.parse(TextFile.decode("request", body), yaml);
        if (!root.has("scenario")) {
            return read(root, this::inFolder);
        }
        Fields request = root.fields(ScenarioFormat.Request.class);
        Node name = request.required("scenario");

        return named(name.text())
                .map(file -> read(file.with(request.node().without("scenario")), this::inFolder))
                .orElseThrow(() -> name.error(Wording.unknown("scenario", name.text(), names())));
    }

    /** For a recording. It reaches neither the disk nor the bundle. */
    public BattlePlan fromSource(ScenarioSource source) {
        return PlanReader.read(source.root(), source::open, plugins);
    }

    /** The bundled scenarios, then those at the top of the content folder. The files are not read. */
    public List<String> names() {
        Stream<String> own = folderFileNames()
                .filter(Document::isDocument)
                .map(fileName -> fileName.substring(0, fileName.lastIndexOf('.')));
        return Stream.concat(Bundle.SCENARIOS.stream(), own).distinct().toList();
    }

    private Optional<Node> named(String name) {
        Stream<String> fileNames = Document.isDocument(name)
                ? Stream.of(name)
                : Document.EXTENSIONS.stream().map(extension -> name + extension);
        return fileNames
                .flatMap(fileName -> readInFolder("", fileName).stream())
                .findFirst()
                .or(() -> Bundle.scenario(name))
                .map(Document::parse);
    }

    private TextFile inFolder(Node name) {
        return readInFolder(name.file().label(), name.text())
                .or(() -> Bundle.map(name.text()))
                .orElseThrow(() -> notInFolder(name));
    }

    private ContentException notInFolder(Node name) {
        if (folder == null) {
            return name.error("the server has no content folder to find it in; start it with --content");
        }
        boolean rules = Document.isDocument(name.text());
        List<String> alike = folderFileNames()
                .filter(rules ? Document::isDocument : MapFiles::hasMapExtension)
                .toList();
        return name.error("not in the content folder: "
                + Wording.unknown(rules || MapFiles.isPartOfMap(name.text()) ? "file" : "map", name.text(), alike));
    }

    private Optional<TextFile> readInFolder(String origin, String name) {
        return folder == null ? Optional.empty() : folder.read(origin, name);
    }

    private Stream<String> folderFileNames() {
        return folder == null ? Stream.empty() : folder.fileNames().stream();
    }

    static TextFile beside(Node name) {
        Path file = fileAt(Path.of(name.file().label()), name.text())
                .orElseThrow(() -> name.error(
                        "there is no file " + Wording.quote(name.text()) + ", counting from this file's folder"));
        return TextFile.read(file.toString(), file);
    }

    static Optional<Path> fileAt(Path sibling, String name) {
        try {
            return Optional.of(sibling.resolveSibling(name))
                    .filter(file -> Files.exists(file) && !Files.isDirectory(file));
        } catch (InvalidPathException e) {
            return Optional.empty();
        }
    }

    private BattlePlan read(Node root, Locator files) {
        return PlanReader.read(Includes.resolve(root, files), files, plugins);
    }
}
