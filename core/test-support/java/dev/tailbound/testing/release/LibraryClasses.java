package dev.tailbound.testing.release;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Finds the classes outside internal packages, whichever jar or folder holds them. */
public final class LibraryClasses {
  private LibraryClasses() {}

  /** Searches a package and those below it, on the class path less the tests. */
  public static List<Class<?>> under(String packageName)
      throws IOException, ClassNotFoundException, URISyntaxException {
    Path tests =
        Path.of(LibraryClasses.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<Path> entries =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .map(entry -> Path.of(entry).toAbsolutePath())
            .filter(entry -> !entry.equals(tests))
            .toList();
    return under(packageName, entries, LibraryClasses.class.getClassLoader());
  }

  public static List<Class<?>> under(String packageName, List<Path> entries, ClassLoader loader)
      throws IOException, ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (Path entry : entries) {
      for (String name : names(entry, packageName)) {
        classes.add(Class.forName(name, false, loader));
      }
    }
    return classes;
  }

  private static List<String> names(Path entry, String packageName) throws IOException {
    if (!entry.toString().endsWith(".jar")) {
      return namesInFolder(entry, packageName);
    }
    try (FileSystem jar = FileSystems.newFileSystem(entry)) {
      return namesInFolder(jar.getPath("/"), packageName);
    }
  }

  private static List<String> namesInFolder(Path root, String packageName) throws IOException {
    Path folder = root.resolve(packageName.replace('.', '/'));
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
          .filter(name -> name.endsWith(".class") && !name.contains(".internal."))
          .map(name -> name.substring(0, name.lastIndexOf('.')))
          .toList();
    }
  }
}
