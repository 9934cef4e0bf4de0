#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace offcheck {

namespace fs = std::filesystem;

// Owns a file descriptor.
class Descriptor {
public:
  explicit Descriptor(int fd = -1) : fd_(fd) {}
  Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(fd_, other.fd_);
    return *this;
  }
  ~Descriptor();

  int get() const { return fd_; }
  explicit operator bool() const { return fd_ >= 0; }

private:
  int fd_;
};

Descriptor open_file(const fs::path& file, int flags, unsigned mode = 0666);

// These leave the cause of a failure in errno.
std::optional<std::string> read_all(int fd);
std::optional<std::string> try_read_file(const fs::path& file);
bool write_all(int fd, std::string_view bytes);

// These throw Error.
std::string read_file(const fs::path& file);
void write_file(const fs::path& file, std::string_view bytes, unsigned mode = 0666);
void append_to_file(const fs::path& file, std::string_view bytes);
[[noreturn]] void throw_cannot_write(const fs::path& file);

enum class Durability { Relaxed, SurvivesPowerLoss };

// Readers see the old contents or the new, never a part.
void replace_file(const fs::path& file, std::string_view bytes, Durability durability);

// Where a command's `-o FILE` really goes, once it is known that it can be written there.
// Empty when there is nothing to write: no option, or /dev/null.
fs::path checked_output_path(const fs::path& file, std::string_view option = "-o");

// Removes a folder, even if a test has taken away permissions inside it.
void remove_tree(const fs::path& folder) noexcept;

// By name alone: neither path is resolved.
bool is_inside(const fs::path& path, const fs::path& folder);
bool same_file(const fs::path& a, const fs::path& b);

} // namespace offcheck
