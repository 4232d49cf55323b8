ARG BASE=python:3.11-slim

FROM ${BASE} AS libraries
WORKDIR /source
RUN python -m venv /opt/misheard
COPY requirements/run.txt requirements/japanese.txt requirements/
RUN /opt/misheard/bin/pip install --no-cache-dir --requirement requirements/run.txt --requirement requirements/japanese.txt
# misheard reads only wordfreq's small lists, and runs no library's tests.
RUN cd /opt/misheard/lib/python*/site-packages \
 && rm -f wordfreq/data/large_* wordfreq/data/jieba_* \
 && find . -type d -name tests -prune -exec rm -r {} +

FROM libraries AS build
COPY . .
RUN /opt/misheard/bin/pip install --no-cache-dir --constraint requirements/run.txt . \
 && /opt/misheard/bin/pip uninstall --yes pip setuptools

FROM libraries AS build-whisper
COPY requirements/whisper.txt requirements/
RUN /opt/misheard/bin/pip install --no-cache-dir --requirement requirements/whisper.txt --constraint requirements/run.txt
COPY . .
RUN /opt/misheard/bin/pip install --no-cache-dir --constraint requirements/run.txt ".[whisper]" \
 && /opt/misheard/bin/pip uninstall --yes pip \
 && mkdir /models

FROM ${BASE} AS runtime
ENV PATH=/opt/misheard/bin:$PATH PYTHONDONTWRITEBYTECODE=1
# The user "nobody".
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["python", "-c", "import http.client as c; h = c.HTTPConnection('127.0.0.1', 8000); h.request('GET', '/healthz'); exit(h.getresponse().status != 200)"]
ENTRYPOINT ["misheard"]

# `--target whisper` can transcribe in the page. It downloads its model to /models when it first starts.
FROM runtime AS whisper
COPY --from=build-whisper /opt/misheard /opt/misheard
COPY --from=build-whisper --chown=65534:65534 /models /models
ENV HF_HOME=/models
CMD ["serve", "--host", "0.0.0.0", "--port", "8000", "--model", "openai/whisper-small"]

# The default. Nothing is written at run time, so the file system can be read-only.
FROM runtime
COPY --from=build /opt/misheard /opt/misheard
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
