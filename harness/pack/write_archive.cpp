// write-archive FOLDER FILE none|gzip|bzip2|xz: writes a folder of files as a tar archive.
// It is a program of its own because libarchive takes longer to load than a test's step may.
#include <algorithm>
#include <archive.h>
#include <archive_entry.h>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <memory>
#include <stdexcept>
#include <vector>

namespace {

namespace fs = std::filesystem;

class Archive {
public:
  Archive(const char* file, const std::string& compression) {
    check(archive_write_set_format_gnutar(archive_.get()));
    if (compression != "none")
      check(archive_write_add_filter_by_name(archive_.get(), compression.c_str()));
    if (compression == "xz") // The last of the fast levels.
      check(archive_write_set_filter_option(archive_.get(), "xz", "compression-level", "3"));
    check(archive_write_open_filename(archive_.get(), file));
  }

  // Anyone may read what is unpacked, whoever unpacks it.
  void add(const fs::path& path, const fs::path& name) {
    const fs::file_status status = fs::status(path);
    const bool is_folder = fs::is_directory(status);
    const bool executes = (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    std::vector<char> bytes(is_folder ? 0 : fs::file_size(path));
    const auto size = static_cast<std::streamsize>(bytes.size());
    if (!is_folder && !std::ifstream(path, std::ios::binary).read(bytes.data(), size))
      throw std::runtime_error("cannot read " + path.native());

    const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                              archive_entry_free);
    archive_entry_copy_pathname(entry.get(), name.c_str());
    archive_entry_set_filetype(entry.get(), is_folder ? AE_IFDIR : AE_IFREG);
    archive_entry_set_perm(entry.get(), executes ? 0755 : 0644);
    archive_entry_set_size(entry.get(), size);
    archive_entry_set_mtime(entry.get(), now_, 0);
    check(archive_write_header(archive_.get(), entry.get()));
    if (size > 0 && archive_write_data(archive_.get(), bytes.data(), bytes.size()) != size)
      check(ARCHIVE_FATAL);
  }

  void close() { check(archive_write_close(archive_.get())); }

private:
  void check(int status) const {
    if (status == ARCHIVE_OK)
      return;
    const char* text = archive_error_string(archive_.get());
    throw std::system_error(std::max(archive_errno(archive_.get()), 0), std::generic_category(),
                            text ? text : "libarchive failed");
  }

  std::unique_ptr<archive, decltype(&archive_write_free)> archive_{archive_write_new(),
                                                                   archive_write_free};
  std::time_t now_ = std::time(nullptr);
};

} // namespace

int main(int count, char** words) try {
  if (count != 4)
    throw std::runtime_error("usage: write-archive FOLDER FILE none|gzip|bzip2|xz");
  const fs::path folder = words[1];
  std::vector<fs::path> paths = {folder};
  for (const auto& entry : fs::recursive_directory_iterator(folder))
    paths.push_back(entry);
  std::sort(paths.begin(), paths.end());
  Archive archive(words[2], words[3]);
  for (const fs::path& path : paths)
    archive.add(path, path.lexically_relative(folder.parent_path()));
  archive.close();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 2;
}
