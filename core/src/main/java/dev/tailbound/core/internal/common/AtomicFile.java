package dev.tailbound.core.internal.common;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/**
 * Replaces a file in one move, so that a failure or a kill leaves the old content whole. The file
 * keeps its mode, a symbolic link to it stays a link, and an interrupt does not stop the write.
 */
public final class AtomicFile {
  /** Linux's limit, past which links are taken to form a loop. */
  private static final int MOST_LINKS = 40;

  /** Writes the new content, and leaves the stream open. */
  @FunctionalInterface
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  private AtomicFile() {}

  public static void write(Path file, Content content) throws IOException {
    // An interrupt would close the channel under a zip file system.
    boolean interrupted = Thread.interrupted();
    try {
      if (Files.exists(file) && !Files.isRegularFile(file)) {
        // A pipe or a device has no content to keep, and must not be replaced.
        try (OutputStream out = Files.newOutputStream(file)) {
          fill(out, content);
        }
      } else {
        replace(target(file), content);
      }
    } catch (IOException e) {
      throw new IOException("cannot write " + file + ": " + e, e);
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  /** Returns the file that a write would replace or create, spelt without links or dots. */
  public static Path target(Path file) throws IOException {
    Path path = file.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(file.toString(), null, "its symbolic links form a loop");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    Path folder = path.getParent();
    Path name = path.getFileName();
    return folder == null || name == null || Files.exists(path)
        ? path.toRealPath()
        : folder.toRealPath().resolve(name);
  }

  private static void replace(Path file, Content content) throws IOException {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".part");
    boolean inherits =
        Files.exists(file) && file.getFileSystem().supportedFileAttributeViews().contains("posix");
    try {
      if (inherits) {
        // The old content may be private, so the new is too until it has the old mode.
        Files.createFile(
            draft,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
      }
      writeToDisk(draft, content);
      if (inherits) {
        inherit(draft, Files.readAttributes(file, PosixFileAttributes.class));
      }
      Files.move(draft, file, ATOMIC_MOVE, REPLACE_EXISTING);
    } finally {
      if (Files.exists(draft)) {
        Files.delete(draft);
      }
    }
  }

  private static void writeToDisk(Path draft, Content content) throws IOException {
    // Unlike a channel, a FileOutputStream survives an interrupt in mid-write.
    boolean onDisk = draft.getFileSystem().equals(FileSystems.getDefault());
    try (OutputStream out =
        onDisk ? new FileOutputStream(draft.toFile()) : Files.newOutputStream(draft)) {
      fill(out, content);
      if (out instanceof FileOutputStream stream) {
        stream.getFD().sync();
      }
    }
  }

  private static void fill(OutputStream raw, Content content) throws IOException {
    OutputStream out = new BufferedOutputStream(raw, 1 << 16);
    content.writeTo(out);
    out.flush();
  }

  private static void inherit(Path draft, PosixFileAttributes old) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view == null) {
      return;
    }
    try {
      view.setPermissions(old.permissions());
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root may give a file away, and some mounts have no modes. The content matters more.
    }
  }
}
