# Built from the project's folder: docker build --file packaging/Dockerfile --tag parlour .
ARG BASE=python:3.13-slim

FROM $BASE AS build
COPY . /source
# Building the wheel builds the client, with a Node.js from PyPI.
RUN python -m venv /opt/parlour \
 && /opt/parlour/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM $BASE
RUN useradd --uid 10001 --user-group --no-create-home parlour \
 && install --directory --owner parlour --group parlour --mode 700 /data
COPY --from=build /opt/parlour /opt/parlour
ENV PATH=/opt/parlour/bin:$PATH PARLOUR_DATA=/data PARLOUR_PORT=8920
USER 10001:10001
VOLUME /data
EXPOSE 8920
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s CMD ["python", "-c", \
  "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PARLOUR_PORT'])); c.request('GET', '/healthz'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["parlour"]
CMD ["serve"]
