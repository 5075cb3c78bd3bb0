"""Compiles SDL, SDL_image, SDL_ttf, SDL_mixer and FreeType into one WebAssembly archive."""

import os
import shutil
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tqdm import tqdm

from game.site.pygame_wheel.emscripten import Toolchain
from game.site.pygame_wheel.sources import USE_ANOTHER_WHEEL, unpack
from game.site.toolchain.process import run

SDL_FOLDERS = """
    . atomic audio audio/dummy audio/emscripten cpuinfo events file filesystem/emscripten haptic haptic/dummy
    hidapi joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten misc misc/emscripten
    power power/emscripten render render/software sensor sensor/dummy stdlib thread thread/generic
    timer timer/unix video video/dummy video/emscripten video/yuv2rgb
"""
FREETYPE_FILES = """
    base/ftbase base/ftsystem base/ftinit base/ftdebug base/ftbbox base/ftbitmap base/ftglyph base/ftstroke
    base/ftsynth base/ftmm cache/ftcache autofit/autofit truetype/truetype cff/cff psaux/psaux
    psnames/psnames pshinter/pshinter sfnt/sfnt smooth/smooth raster/raster
"""
IMAGE_FORMATS = "-DUSE_STBIMAGE -DLOAD_PNG -DLOAD_JPG -DLOAD_BMP -DLOAD_SVG -DSDL_IMAGE_SAVE_JPG=0"
SIDE_MODULE = "-w -g0 -fPIC -fvisibility=hidden -fwasm-exceptions -sSUPPORT_LONGJMP=wasm"


class Job(NamedTuple):
    source: Path
    flags: list[str]


def build_sdl(tools: Toolchain, downloads: Path, prefix: Path, *, patched: bool) -> None:
    """Leave `libsdl.a` and `include/` in `prefix`."""
    work = prefix / "work"
    sdl_patches = ["sdl-configure", "sdl-dirty-rectangles"] if patched else ["sdl-configure"]
    unpack(tools, downloads, "sdl", work, sdl_patches)
    unpack(tools, downloads, "freetype", work, ["freetype-configure"])
    for name in ("image", "ttf", "mixer"):
        unpack(tools, downloads, name, work)

    include = prefix / "include"
    for name in ("sdl", "freetype", "mixer"):
        shutil.copytree(work / name / "include", include, dirs_exist_ok=True)
    shutil.copy(work / "image" / "SDL_image.h", include)
    shutil.copy(work / "ttf" / "SDL_ttf.h", include)

    common = [*SIDE_MODULE.split(), f"-I{include}", *(["-msimd128"] if patched else [])]
    # Without these, `__FILE__` would put this machine's folders into the wheel.
    common += [f"-ffile-prefix-map={prefix}=.", f"-ffile-prefix-map={tools.emscripten}=."]

    def compile_one(number: int, job: Job) -> Path:
        target = work / f"{number}-{job.source.stem}.o"
        run(
            ["emcc", *common, *job.flags, "-c", job.source, "-o", target],
            env=tools.env,
            cure=USE_ANOTHER_WHEEL,
        )
        return target

    jobs = list(_jobs(work, tools.emscripten))
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        results = pool.map(compile_one, range(len(jobs)), jobs)
        objects = list(tqdm(results, "Compiling SDL and FreeType", len(jobs), unit="file", mininterval=2))
    finally:
        # A `with` block would finish every queued file after Ctrl+C.
        pool.shutdown(cancel_futures=True)
    run(["emar", "rcs", prefix / "libsdl.a", *objects], env=tools.env, cure=USE_ANOTHER_WHEEL)
    shutil.rmtree(work)


def _jobs(work: Path, emscripten: Path) -> Iterator[Job]:
    for folder in SDL_FOLDERS.split():
        for source in sorted((work / "sdl" / "src" / folder).glob("*.c")):
            yield Job(source, ["-O2"])
    for source in sorted((work / "image").glob("IMG*.c")):
        if source.stem not in ("IMG_ImageIO", "IMG_WIC"):
            yield Job(source, ["-Os", *IMAGE_FORMATS.split()])
    yield Job(work / "ttf" / "SDL_ttf.c", ["-O2", "-DTTF_USE_HARFBUZZ=0"])
    mixer = work / "mixer" / "src"
    codecs = [mixer / "codecs" / f"{name}.c" for name in ("load_aiff", "load_voc", "music_wav", "mp3utils")]
    for source in [*sorted(mixer.glob("*.c")), *codecs]:
        yield Job(source, ["-Os", "-DMUSIC_WAV", f"-I{mixer}", f"-I{mixer / 'codecs'}"])
    for name in FREETYPE_FILES.split():
        yield Job(work / "freetype" / "src" / f"{name}.c", ["-Os", "-DFT2_BUILD_LIBRARY"])
    # SDL needs Emscripten's libhtml5, which Pyodide does not export.
    system = emscripten / "system" / "lib"
    for name in ("callback", "dom_pk_codes"):
        yield Job(system / "html5" / f"{name}.c", ["-Os", f"-I{system / 'libc'}"])
