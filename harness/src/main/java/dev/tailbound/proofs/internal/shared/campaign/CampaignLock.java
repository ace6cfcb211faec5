package dev.tailbound.proofs.internal.shared.campaign;

import dev.tailbound.core.internal.common.AtomicFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Keeps a campaign file to one run at a time. Each save replaces that file, so the lock is on a
 * hidden one beside it. The system lifts the lock when its process dies.
 */
final class CampaignLock implements Closeable {
  /** On POSIX systems, opening and closing a file a second time would lift this JVM's lock. */
  private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

  private final Path path;
  private final @Nullable RandomAccessFile locked;

  private CampaignLock(Path path, @Nullable RandomAccessFile locked) {
    this.path = path;
    this.locked = locked;
  }

  /**
   * Takes the lock, if the place allows one.
   *
   * @throws CampaignStore.InUse if another run has it
   */
  static CampaignLock take(Path file) throws IOException {
    Path target = AtomicFile.target(file);
    Path path = target.resolveSibling("." + target.getFileName() + ".lock");
    if (HELD.add(path)) {
      try {
        RandomAccessFile locked = tryLock(path);
        if (locked != null) {
          return new CampaignLock(path, locked);
        }
      } catch (IOException | UnsupportedOperationException readOnlyOrWithoutLocks) {
        return new CampaignLock(path, null);
      }
      HELD.remove(path);
    }
    throw new CampaignStore.InUse(file);
  }

  private static @Nullable RandomAccessFile tryLock(Path path) throws IOException {
    RandomAccessFile open = new RandomAccessFile(path.toFile(), "rw");
    boolean ours = false;
    try {
      ours = open.getChannel().tryLock() != null && open.length() == 0;
      return ours ? open : null;
    } finally {
      if (!ours) {
        open.close();
      }
    }
  }

  /** Whether other processes could write the file all the same. */
  boolean leavesAGap() {
    Path folder = path.getParent();
    return locked == null && folder != null && Files.isWritable(folder);
  }

  @Override
  public void close() throws IOException {
    try (RandomAccessFile open = locked) {
      if (open != null && path.toFile().delete()) {
        // A run that opened it before the deletion must not take it for the lock.
        open.setLength(1);
      }
    } finally {
      HELD.remove(path);
    }
  }
}
