// A matrix in compressed rows, some of them empty, keeps itself on the device for its lifetime and
// multiplies vectors there, with a team to a row.
// COVERS: application.sparse-product
#include "check.h"

#include <vector>

constexpr int kSize = 45;

static int entry(int row, int column) {
  return row % 7 == 3 || (row + 2 * column) % (row % 5 + 1) ? 0 : row - column;
}

class Matrix {
public:
  Matrix() {
    for (int row = 0; row < kSize; row++) {
      for (int column = 0; column < kSize; column++)
        if (entry(row, column) != 0) {
          columns_.push_back(column);
          values_.push_back(entry(row, column));
        }
      starts_.push_back(static_cast<int>(values_.size()));
    }
    [[maybe_unused]] const int *starts = starts_.data(), *columns = columns_.data(),
                               count = starts[kSize];
    [[maybe_unused]] const double* values = values_.data();
#pragma omp target enter data map(to : starts[0 : kSize + 1], columns[0 : count], values[0 : count])
  }

  ~Matrix() {
    [[maybe_unused]] const int *starts = starts_.data(), *columns = columns_.data(),
                               count = starts[kSize];
    [[maybe_unused]] const double* values = values_.data();
#pragma omp target exit data map(release : starts[0 : kSize + 1], columns[0 : count],              \
                                     values[0 : count])
  }

  void multiply(const double* x, double* y) const {
    const int *starts = starts_.data(), *columns = columns_.data();
    const double* values = values_.data();
#pragma omp target teams distribute num_teams(4) thread_limit(8) map(to : x[0 : kSize])            \
    map(from : y[0 : kSize])
    for (int row = 0; row < kSize; row++) {
      double sum = 0;
#pragma omp parallel for reduction(+ : sum)
      for (int at = starts[row]; at < starts[row + 1]; at++)
        sum += values[at] * x[columns[at]];
      y[row] = sum;
    }
  }

private:
  std::vector<int> starts_{0}, columns_;
  std::vector<double> values_;
};

int main() {
  const Matrix matrix;
  std::vector<double> x(kSize), y(kSize);
  for (int i = 0; i < kSize; i++)
    x[i] = i % 4 + 0.5;
  // The sums are exact, in whatever order they are made.
  for (int power = 0; power < 3; power++, x.swap(y)) {
    matrix.multiply(x.data(), y.data());
    for (int row = 0; row < kSize; row++) {
      double expected = 0;
      for (int column = 0; column < kSize; column++)
        expected += entry(row, column) * x[column];
      EXPECT_REAL(y[row], expected);
    }
  }
  return finish();
}
