"""Detects audio lost from FLAC, Ogg and WebM files, whose demuxers skip corrupt data without returning an error."""

import re
from typing import BinaryIO

import av
from av.container import InputContainer

_FLAC, _OGG, _MATROSKA = "flac", "ogg", "matroska,webm"
# Larger than an encoder's delay, and than the rounding of timestamps.
_MAX_GAP_SECONDS = 0.05
_MAX_EDGE_SECONDS = 0.25
# Upper bounds of the container's own bytes: between two blocks, for each packet, and at either end of the file.
_BLOCK_OVERHEAD_BYTES, _PACKET_OVERHEAD_BYTES, _EDGE_OVERHEAD_BYTES = 96, 4, 1024
_TAG_SEARCH_BYTES = 4096
# ID3v2, APE and Lyrics3. FFmpeg passes a tag that is not at its expected offset to the decoder.
_TAG_SIGNATURE = re.compile(rb"ID3[\x02-\x04]\0|APETAGEX|LYRICSBEGIN")
_OGG_PAGE_SIGNATURE, _OGG_HEADER_BYTES = b"OggS\0", 27


class LossDetector:
    """Compares the timestamps and file offsets in `container` with the audio that is decoded from it."""

    def __init__(self, container: InputContainer) -> None:
        self._format = container.format.name
        self._duration = (container.duration or 0) / av.time_base
        self._stream = container.streams.audio[0]
        self._header_size = _EDGE_OVERHEAD_BYTES + len(self._stream.codec_context.extradata or b"")
        # The packets of one Ogg page or laced Matroska block share an offset.
        self._block_offset: int | None = None
        self._end_offset = self._max_packet_size = 0
        self._packet_end_time = self._decoded_seconds = 0.0
        self._expected_time: float | None = None
        self._has_skipped_bytes = self._has_gap = False

    def add_packet(self, packet: av.Packet) -> None:
        """Record `packet`, which may belong to any stream."""
        if not packet.size:
            return
        start_time = float((packet.pts or 0) * (packet.time_base or 0))
        if packet.pos is not None and packet.pos != self._block_offset:
            if self._block_offset is None:
                max_start_time = _MAX_EDGE_SECONDS if self._format == _MATROSKA else _MAX_GAP_SECONDS
                self._has_gap |= start_time > max_start_time and packet.pos > self._header_size
            else:
                self._has_skipped_bytes |= packet.pos - self._end_offset > _BLOCK_OVERHEAD_BYTES
            self._block_offset = self._end_offset = packet.pos
        self._end_offset += packet.size + _PACKET_OVERHEAD_BYTES
        self._max_packet_size = max(self._max_packet_size, packet.size)
        self._packet_end_time = max(self._packet_end_time, start_time)

    def add_frame(self, frame: av.AudioFrame) -> None:
        """Record `frame`, after the packet that it was decoded from."""
        if frame.time is not None:
            if self._expected_time is not None and frame.time - self._expected_time > _MAX_GAP_SECONDS:
                # FLAC and Ogg timestamps count samples. Matroska's are clock times, which jump if a recorder pauses.
                self._has_gap |= self._format != _MATROSKA or self._has_skipped_bytes
            self._expected_time, self._has_skipped_bytes = frame.time, False
        seconds = frame.samples / frame.sample_rate
        self._decoded_seconds += seconds
        if self._expected_time is not None:
            self._expected_time += seconds

    def has_lost_audio(self, file: BinaryIO) -> bool:
        """Return whether audio is missing from `file`, other than by truncation. Call it after the last packet."""
        if self._format not in (_FLAC, _OGG, _MATROSKA):
            return False
        # An Ogg stream's duration comes from its last valid page, so truncation shortens it too.
        stream_seconds = float((self._stream.duration or 0) * (self._stream.time_base or 0))
        if self._format == _OGG and self._decoded_seconds < stream_seconds - _MAX_EDGE_SECONDS:
            return True
        return self._has_gap or (self._format != _FLAC and self._has_unread_audio(file))

    def _has_unread_audio(self, file: BinaryIO) -> bool:
        """Return whether the demuxer stopped before the end of `file`, because it found no later valid block."""
        if self._format == _MATROSKA and 0 < self._duration < self._packet_end_time + _MAX_EDGE_SECONDS:
            return False
        file.seek(self._block_offset or 0)
        tail = file.read()
        unread_size = len(tail.rstrip(b"\0")) - (self._end_offset - (self._block_offset or 0))
        if unread_size <= _EDGE_OVERHEAD_BYTES + self._max_packet_size or has_tag_at(file, self._end_offset):
            return False
        return self._format == _MATROSKA or not _is_last_page_truncated(tail)


def has_tag_at(file: BinaryIO, offset: int) -> bool:
    """Return whether a metadata tag starts within `_TAG_SEARCH_BYTES` after `offset`."""
    file.seek(offset)
    return bool(_TAG_SIGNATURE.search(file.read(_TAG_SEARCH_BYTES)))


def _is_last_page_truncated(pages: bytes) -> bool:
    page = pages[max(pages.rfind(_OGG_PAGE_SIGNATURE), 0) :]
    if len(page) < _OGG_HEADER_BYTES:
        return True
    # The header ends with the length of the segment table, which holds the size of each segment.
    table_end = _OGG_HEADER_BYTES + page[_OGG_HEADER_BYTES - 1]
    return len(page) < table_end + sum(page[_OGG_HEADER_BYTES:table_end])
