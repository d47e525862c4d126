# docker build -t dialog-runtime .
# docker run -p 127.0.0.1:8000:8000 -e DIALOG_RUNTIME_TOKEN -v "$PWD/mybot:/bot:ro" dialog-runtime

FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /venv && /venv/bin/pip install --no-cache-dir "/source[server,redis]" "psycopg[binary]"

FROM python:3.11-slim
COPY --from=build /venv /venv
COPY examples/restaurant /bot
ENV PATH=/venv/bin:$PATH
USER 65534:65534
EXPOSE 8000
HEALTHCHECK CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["dialog-runtime", "serve", "/bot", "--host", "0.0.0.0"]
