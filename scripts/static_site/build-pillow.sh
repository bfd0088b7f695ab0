#!/bin/bash
# Usage: build-pillow.sh CACHE OUT PYODIDE_FOLDER
# PyPI has no Pillow for Pyodide. This needs Debian (dpkg-dev, lsb-release), micromamba, and a CACHE without spaces.
set -euo pipefail
PILLOW=13.0.0 PILLOW_SHA256=cdcd1ba258178f7356d74170c9a81ba4eab6a5d55748bc402a5a2a6fe6be3510
TAG=cp314-cp314-pyemscripten_2026_0_wasm32

mkdir -p "${1:?Name a cache folder}" "${2:?Name an output folder}"
cache=$(realpath "$1") out=$(realpath "$2") runtime=$(realpath "${3:?Name the folder of Pyodide}")
tools=$cache/tools work=$cache/work
export PATH=$tools/bin:$PATH LC_ALL=C SOURCE_DATE_EPOCH=315532800
export PIP_CACHE_DIR=$cache/pip

if [ ! -e "$tools/ready" ]; then
    # Pyodide itself uses Emscripten 5.0.3, which conda-forge lacks.
    MAMBA_ROOT_PREFIX=$cache/mamba micromamba create -qy -p "$tools" --override-channels -c conda-forge \
        emscripten=4.0.9 clang=21.1.8 python=3.14 zlib=1.3 cmake=4 make pip
    pip install -q setuptools==84.2.1 pybind11==3.1.0 wheel==0.48.0
    rm -rf "$cache/mamba"
    touch "$tools/ready"
fi

rm -rf "$work"
mkdir -p "$work"/{lists/partial,include,wheel}
cd "$work"

codename=$(lsb_release -cs)
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
    grep " $codename" | sort -u >sources.list
places=(-o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=-
    -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
apt=(apt-get -qq "${places[@]}")
"${apt[@]}" update
# Debian's newest source has the security fixes, and apt checks its signature. An older one is never taken.
# That is why libtiff is not here: its fixes are often not to be had. Pillow reads plain TIFF files without it.
codecs=(libjpeg-turbo lcms2 libwebp)
for name in "${codecs[@]}"; do
    # Some mirrors list the security archive's sources without holding them. A point release may have the same ones.
    "${apt[@]}" source "$name" || "${apt[@]}" source "$name/$codename"
    mv "$name"-*/ "$name"
    taken=$(dpkg-parsechangelog -l "$name/debian/changelog" -S Version)
    for listed in $(apt-cache "${places[@]}" showsrc --only-source "$name" | sed -n 's/^Version: //p'); do
        if dpkg --compare-versions "$taken" lt "$listed"; then
            echo "The mirror lacks $name $listed, which has security fixes. Use another mirror, or --pillow." >&2
            exit 1
        fi
    done
done
# With build isolation, pip would compile Pillow's build tools just to read its metadata.
pip download -q --no-deps --no-binary pillow --no-build-isolation \
    -r <(echo "pillow==$PILLOW --hash=sha256:$PILLOW_SHA256")
tar xf "pillow-$PILLOW.tar.gz" && mv "pillow-$PILLOW" pillow
cp -r "$runtime" package

pyodide() {
    node --input-type=module -e 'import { loadPyodide } from "./package/pyodide.mjs";
        const py = await loadPyodide(); py.mountNodeFS("/build", "."); py.runPython(process.argv[1])' "$1"
}

# Pyodide exports zlib, so only its headers are needed.
cp -r "$tools"/include/{python3.14/*,zlib.h,zconf.h} include
# conda's pyconfig.h describes a 64-bit Linux, and npm's Pyodide has no headers.
pyodide 'import sysconfig
template = sysconfig.parse_config_h(open("/build/include/pyconfig.h"))
for name, value in sysconfig.get_config_vars().items():
    if value and name in template: print("#define", name, value)' >pyconfig.h
mv pyconfig.h include

# libjpeg reports errors by longjmp, which must work the way Pyodide's does.
CFLAGS="$(emcc -O2 -fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm --cflags)"
# Starting emcc for each file would cost more than compiling it.
CFLAGS+=" -DNDEBUG -fvisibility=hidden -ffile-prefix-map=$cache="
export CC=clang CXX=clang++ CFLAGS CXXFLAGS=$CFLAGS
cmake -S libjpeg-turbo -B libjpeg-turbo/wasm --log-level=ERROR -Wno-deprecated -DCMAKE_POLICY_VERSION_MINIMUM=3.5 \
    -DCMAKE_SYSTEM_NAME=Generic -DCMAKE_SYSTEM_PROCESSOR=wasm32 -DUNIX=1 -DCMAKE_BUILD_TYPE=None \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_RULE_MESSAGES=0 \
    -DENABLE_SHARED=0 -DWITH_SIMD=0 -DWITH_TURBOJPEG=0 -DBUILD=0
make -s -j"$(nproc)" -C libjpeg-turbo/wasm jpeg-static
cp libjpeg-turbo/{jpeglib,jmorecfg,jerror,wasm/jconfig}.h include

mkdir wheel/PIL
cp pillow/src/PIL/*.py wheel/PIL
module() {
    local name=$1 flags=$2 libraries=$3
    printf '%s\n' "${@:4}" | xargs -P"$(nproc)" -I{} clang $CFLAGS $flags -Iinclude -c {} -o {}.o
    shift 3
    # emcc would link through conda-forge's binaryen, which is too old for this Emscripten.
    wasm-ld -shared --experimental-pic --unresolved-symbols=import-dynamic --strip-all \
        "${@/%/.o}" $libraries -o "wheel/PIL/$name.cpython-314-wasm32-emscripten.so"
}
src=pillow/src
module _imaging "-DHAVE_LIBJPEG -DHAVE_LIBZ -DPILLOW_VERSION=\"$PILLOW\"" libjpeg-turbo/wasm/libjpeg.a \
    $src/{_imaging,decode,encode,map,display,outline,path}.c $src/libImaging/*.c
module _imagingcms -Ilcms2/include "" $src/{_imagingcms,libImaging/Mode}.c lcms2/src/*.c
module _webp "-Ilibwebp -Ilibwebp/src" "" $src/{_webp,libImaging/Mode}.c \
    libwebp/{sharpyuv,src/{dec,enc,dsp,utils,mux,demux}}/*.c
module _imagingmath "" "" $src/_imagingmath.c

info=wheel/pillow-$PILLOW.dist-info
mkdir -p "$info/licenses"
cp pillow/PKG-INFO "$info/METADATA"
cp pillow/LICENSE "$info/licenses"
for name in "${codecs[@]}"; do
    cp "$name/debian/copyright" "$info/licenses/$name"
    head -1 "$name/debian/changelog"
done | tee "$info/debian-sources.txt"
printf 'Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: %s\n' "$TAG" >"$info/WHEEL"

# A missing symbol shows only when it is called, so each codec is run.
pyodide 'import io, sys
sys.dont_write_bytecode = True
sys.path.insert(0, "/build/wheel")
from PIL import Image, ImageCms
srgb = ImageCms.createProfile("sRGB")
image = ImageCms.profileToProfile(Image.new("RGB", (64, 64), "white"), srgb, srgb)
for kind in "JPEG", "PNG", "WEBP", "TIFF":
    image.save(file := io.BytesIO(), kind)
    assert min(Image.open(file).getpixel((9, 9))) > 250, kind'
wheel pack wheel -d "$out"
