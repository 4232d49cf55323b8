ARG BASE=python:3.11-slim

FROM ${BASE} AS build
WORKDIR /source
RUN python -m venv /opt/misheard
COPY requirements/run.txt requirements/
RUN /opt/misheard/bin/pip install --no-cache-dir --requirement requirements/run.txt
COPY . .
RUN /opt/misheard/bin/pip install --no-cache-dir --no-deps . \
 && /opt/misheard/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
COPY --from=build /opt/misheard /opt/misheard
ENV PATH=/opt/misheard/bin:$PATH PYTHONDONTWRITEBYTECODE=1
# The user "nobody". Nothing is written at run time, so the file system can be read-only.
USER 65534:65534
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
  CMD ["python", "-c", "import http.client as c; h = c.HTTPConnection('127.0.0.1', 8000); h.request('GET', '/healthz'); exit(h.getresponse().status != 200)"]
ENTRYPOINT ["misheard"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8000"]
