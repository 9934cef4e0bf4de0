// Streams and events. Work is put off for as long as the documents allow, so that a missing wait
// shows as a wrong result.
#include "stand_ins/cuda/state.h"

namespace offcheck::stand_in {

const std::shared_ptr<Stream>& find_stream(const Call& call, CUstream handle) {
  call.gpu();
  if (!handle || handle == CU_STREAM_LEGACY || handle == CU_STREAM_PER_THREAD)
    broken_rule(call.name, "the default streams are the program's, and are not imitated");
  return call.find(call.state.streams, handle);
}

void add_work(Stream& stream, Work work) {
  stream.work.push_back(std::move(work));
  ++stream.added;
}

void finish_work(Call& call, const std::shared_ptr<Stream>& borrowed, std::uint64_t count) {
  // Another thread may destroy the stream while the mutex is released.
  const std::shared_ptr<Stream> stream = borrowed; // NOLINT(performance-unnecessary-copy-*)
  Gpu& gpu = *stream->gpu;
  while (stream->done < count) {
    if (stream->is_running) {
      call.state.progress.wait(call.lock);
      continue;
    }
    const Work work = std::move(stream->work.front());
    stream->work.pop_front();
    if (gpu.fault == CUDA_SUCCESS) {
      stream->is_running = true;
      call.lock.unlock();
      const CUresult fault = work.run();
      call.lock.lock();
      stream->is_running = false;
      gpu.fault = gpu.fault == CUDA_SUCCESS ? fault : gpu.fault;
    }
    ++stream->done;
    stream->polls = 0;
    call.state.progress.notify_all();
  }
  // After a fault nothing more runs, and the program may free what was to be used.
  if (gpu.fault != CUDA_SUCCESS && !stream->is_running) {
    stream->work.clear();
    stream->done = stream->added;
  }
  require(gpu.fault == CUDA_SUCCESS, gpu.fault);
}

} // namespace offcheck::stand_in

using namespace offcheck::stand_in;

CUresult cuStreamCreate(CUstream* stream, unsigned flags) {
  return enter("cuStreamCreate", [&](Call& call) {
    Gpu& gpu = call.gpu();
    require(flags == CU_STREAM_DEFAULT || flags == CU_STREAM_NON_BLOCKING,
            CUDA_ERROR_INVALID_VALUE);
    *stream = call.add(call.state.streams, Stream{&gpu});
  });
}

CUresult cuStreamDestroy_v2(CUstream handle) {
  return enter("cuStreamDestroy", [&](Call& call) {
    const std::shared_ptr<Stream> stream = find_stream(call, handle);
    call.state.streams.erase(handle);
    finish_work(call, stream, stream->added);
  });
}

CUresult cuStreamSynchronize(CUstream handle) {
  return enter("cuStreamSynchronize", [&](Call& call) {
    const std::shared_ptr<Stream>& stream = find_stream(call, handle);
    finish_work(call, stream, stream->added);
  });
}

CUresult cuStreamQuery(CUstream handle) {
  // A caller that only ever polls must get its results too.
  constexpr int kPatience = 1000;
  bool is_ready = true;
  const CUresult result = enter("cuStreamQuery", [&](Call& call) {
    const std::shared_ptr<Stream>& stream = find_stream(call, handle);
    is_ready = stream->done == stream->added || ++stream->polls >= kPatience;
    if (is_ready)
      finish_work(call, stream, stream->added);
  });
  return is_ready ? result : CUDA_ERROR_NOT_READY;
}

CUresult cuEventCreate(CUevent* event, unsigned flags) {
  return enter("cuEventCreate", [&](Call& call) {
    Gpu& gpu = call.gpu();
    require((flags & ~(CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING)) == 0,
            CUDA_ERROR_INVALID_VALUE);
    *event = call.add(call.state.events, Event{&gpu});
  });
}

CUresult cuEventDestroy_v2(CUevent handle) {
  return enter("cuEventDestroy", [&](Call& call) {
    call.find(call.state.events, handle);
    call.state.events.erase(handle);
  });
}

CUresult cuEventRecord(CUevent handle, CUstream stream) {
  return enter("cuEventRecord", [&](Call& call) {
    Event& event = *call.find(call.state.events, handle);
    event.stream = find_stream(call, stream);
    event.mark = event.stream->added;
  });
}

CUresult cuEventSynchronize(CUevent handle) {
  return enter("cuEventSynchronize", [&](Call& call) {
    if (const Event& event = *call.find(call.state.events, handle); event.stream)
      finish_work(call, event.stream, event.mark);
  });
}
