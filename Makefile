PYTHON ?= python3
# Relative, because the path of this folder may have spaces in it.
BIN := .venv/bin
# Where the machine has no recent Node.js, one is installed into the virtual environment.
export PATH := $(CURDIR)/$(BIN):$(PATH)

INSTALLED := .venv/installed
TOOLS := .venv/tools
MODULES := web/node_modules/.package-lock.json
PEERS := benchmarks/load/peers
CLIENT := src/parlour/server/client/index.html
CLIENT_SOURCES := $(shell find web/src web/scripts -path web/src/art -prune -o -type f -print) \
	$(wildcard src/parlour/words/*/*.json) \
	web/index.html web/vite.config.ts src/parlour/games/pictureka/board/data/pictures.csv \
	$(shell find src/parlour/games/picture_perfect/art -name '*.svg')
WHEEL := build/wheel
INSTALLER := dist/Parlour-Setup.exe
PACKAGING := .venv/packaging
BENCHMARKS := $(filter-out faults release stall,$(basename $(notdir $(wildcard benchmarks/*.py))))
# A module is compiled when it is first imported, and not again by each process that a test starts.
unexport PYTHONDONTWRITEBYTECODE
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadgroup --no-loadscope-reorder

# Unless the test in $(1) passes, installs the Debian packages in $(2), or says how to.
apt = $(1) || if [ "$$(id -u)" = 0 ] && command -v apt-get >/dev/null; then apt-get update -qq && \
	DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $(2) >/dev/null; \
	else echo "First install these, by their Debian names: $(2)" >&2; exit 1; fi
has = $(foreach each,$(1),command -v $(each) >/dev/null &&) true

.PHONY: run dev test rules browsers installs check format types bench benchmarks faults
.PHONY: wheel windows windows-test screenshots chromium nginx postgres xvfb

run: $(CLIENT)
	@$(BIN)/parlour serve $(ARGS)

dev: $(MODULES)
	cd web && npm run --silent dev

test: $(CLIENT) $(TOOLS) chromium nginx postgres xvfb
	cd web && npm run --silent test
	$(PYTEST) $(ARGS)

# Leaves out the tests of pictures and of bots, which are slow.
rules: $(TOOLS)
	$(PYTEST) tests/engine tests/games \
		$(foreach each,board printing test_pixels.py test_bots.py test_search.py,--ignore-glob '*/$(each)') $(ARGS)

browsers: $(CLIENT) $(TOOLS)
	@$(call apt,$(call has,WebKitWebDriver Xvfb),webkit2gtk-driver xvfb)
	@$(call apt,$(call has,firefox-esr) || $(call has,firefox),firefox-esr)
	$(PIP) --constraint constraints.txt --group browsers
	$(BIN)/pytest tests/other_browsers $(ARGS)

installs: $(TOOLS) $(PACKAGING) $(WHEEL) chromium
	@$(call apt,$(call has,git ip unshare curl ps gio Xvfb desktop-file-validate),\
		git iproute2 util-linux curl procps libglib2.0-bin xvfb desktop-file-utils)
	$(BIN)/pytest tests/installs $(ARGS)

wheel: $(WHEEL)

windows: $(INSTALLER)

windows-test: $(INSTALLER) $(TOOLS) chromium
	@$(call apt,$(call has,wine Xvfb x86_64-w64-mingw32-ld),wine wine64 xvfb binutils-mingw-w64-x86-64)
	$(BIN)/pytest tests/wine $(ARGS)

check: $(CLIENT) $(TOOLS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports --no-logo
	cd web && npm run --silent check
	cd web && npx biome ci --config-path . ../$(PEERS)/*.js
	$(BIN)/python tools/schema.py | (cd web && node scripts/make-types.mjs --check)

format: $(MODULES) $(TOOLS)
	$(BIN)/ruff check --fix --exit-zero --quiet .
	$(BIN)/ruff format .
	cd web && npx biome check --write --config-path . . ../$(PEERS)/*.js

types: $(MODULES)
	$(BIN)/python tools/schema.py | (cd web && node scripts/make-types.mjs)

bench: $(CLIENT) $(TOOLS) $(PEERS)/node_modules/.package-lock.json
	@$(BIN)/python -m benchmarks.load $(ARGS)

benchmarks: $(CLIENT) $(TOOLS) chromium
	for each in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$each || exit; done

faults: $(CLIENT) $(TOOLS)
	$(BIN)/python -m benchmarks.faults $(ARGS)

screenshots: $(CLIENT) $(TOOLS) chromium
	SCREENSHOTS=docs/pictures $(BIN)/python -m tests.browser.readme_pictures

chromium: $(TOOLS)
	@if command -v chromium-headless-shell; then :; \
	elif [ "$$(id -u)" = 0 ] && command -v apt-get && apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium chromium-headless-shell; then :; \
	elif command -v chromium || command -v chromium-browser || command -v google-chrome; then :; \
	else $(BIN)/playwright install chromium; fi >/dev/null

# Without it, the tests of the app's window are skipped.
xvfb: $(INSTALLED)
	@if ! command -v Xvfb && [ "$$(id -u)" = 0 ] && command -v apt-get; then apt-get update -qq && \
		DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends xvfb; fi >/dev/null

# Installing Debian's package would start a service on port 80, so only its program is taken.
nginx: $(INSTALLED)
	@if command -v nginx || test -x /usr/sbin/nginx; then :; \
	elif command -v apt-get; then \
		if [ "$$(id -u)" = 0 ]; then apt-get update -qq && \
			DEBIAN_FRONTEND=noninteractive apt-get install -y -qq openssl libpcre2-8-0; fi && \
		here=$$PWD && scratch=$$(mktemp -d) && cd "$$scratch" && \
		apt-get download -qq nginx && dpkg-deb --extract nginx_*.deb . && \
		cp usr/sbin/nginx "$$here/$(BIN)/nginx" && rm -r "$$scratch"; \
	fi >/dev/null

# Likewise for PostgreSQL, whose package would start a service on port 5432.
postgres: $(INSTALLED)
	@if command -v initdb || ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null || \
		test -d .venv/postgres; then :; \
	elif command -v apt-get; then \
		if [ "$$(id -u)" = 0 ]; then apt-get update -qq; fi && \
		server=$$(apt-cache depends postgresql | awk '/Depends: postgresql-[0-9]/ {print $$2}') && \
		if [ "$$(id -u)" = 0 ]; then DEBIAN_FRONTEND=noninteractive apt-get install -y -qq tzdata \
			$$(apt-cache depends $$server | awk '/Depends: lib/ && !/llvm/ {print $$2}'); fi && \
		here=$$PWD && scratch=$$(mktemp -d) && cd "$$scratch" && \
		apt-get download -qq $$server libpq5 && \
		for each in *.deb; do dpkg-deb --extract $$each postgres || exit; done && \
		mv postgres "$$here/.venv/" && rm -r "$$scratch"; \
	fi >/dev/null

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit( \
		"Parlour needs Python 3.11 or newer: name one with make PYTHON=python3.13.")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1'
	$(PIP) --constraint constraints.txt --editable . hatchling
	node=$$($(BIN)/python hatch_build.py) && { test -z "$$node" || $(PIP) "$$node"; }
	touch $@

$(TOOLS): $(INSTALLED)
	$(PIP) --constraint constraints.txt --group dev
	touch $@

$(PACKAGING): $(INSTALLED)
	$(PIP) --constraint constraints.txt --group packaging
	touch $@

# A stamp, since the wheel's own name holds the version.
$(WHEEL): $(CLIENT) $(wildcard packaging/install.sh) \
		$(shell find src -name __pycache__ -prune -o -path src/parlour/server/client -prune -o -type f -print)
	rm -f dist/parlour-*.whl
	$(BIN)/hatchling build --target wheel
	cp constraints.txt packaging/install.sh dist
	mkdir -p build && touch $@

$(INSTALLER): $(WHEEL) $(PACKAGING) $(wildcard packaging/windows/*.*)
	@$(call apt,$(call has,makensis x86_64-w64-mingw32-ld),nsis binutils-mingw-w64-x86-64)
	$(BIN)/python packaging/windows/build.py dist/parlour-*.whl $@

%/node_modules/.package-lock.json: %/package-lock.json | $(INSTALLED)
	cd $* && npm ci --no-audit --no-fund --loglevel error

$(CLIENT): $(CLIENT_SOURCES) $(MODULES) $(INSTALLED)
	cd web && npm run --silent build -- --logLevel warn
