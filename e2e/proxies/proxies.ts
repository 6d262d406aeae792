import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

interface Trial {
  /** Holds `fullchain.pem` and `privkey.pem`, and takes whatever the proxy writes. */
  folder: string;
  sitePort: string;
  httpPort: number;
  httpsPort: number;
}

/** The manual's first code block in `language`. */
export function printed(language: string) {
  const manual = readFileSync(join(__dirname, '../../docs/deployment.md'), 'utf8');
  return manual.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!;
}

/** Each writes the printed configuration, moved to loopback, and gives its program's arguments. */
export const proxies: Record<string, (trial: Trial) => string[]> = {
  nginx({ folder, sitePort, httpPort, httpsPort }) {
    const servers = printed('nginx')
      .replaceAll('/etc/letsencrypt/live/market.example.com', folder)
      .replaceAll('market.example.com', 'localhost')
      .replace(':3000', `:${sitePort}`)
      .replace('listen 80', `listen 127.0.0.1:${httpPort}`)
      .replace('listen 443', `listen 127.0.0.1:${httpsPort}`);
    const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
      .map((kind) => `${kind}_temp_path ${kind};`)
      .join('\n');
    const main = 'daemon off; master_process off; pid nginx.pid; error_log stderr; events {}';
    writeFileSync(join(folder, 'nginx.conf'), `${main}\nhttp {\n${temporary}\n${servers}}`);
    return ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'];
  },

  caddy({ folder, sitePort, httpsPort }) {
    const site = printed('caddyfile')
      .replace('market.example.com {', `localhost:${httpsPort} {\ntls fullchain.pem privkey.pem`)
      .replace(':3000', `:${sitePort}`);
    const options = 'admin off\nauto_https off\ndefault_bind 127.0.0.1\nlog {\nlevel error\n}';
    writeFileSync(join(folder, 'Caddyfile'), `{\n${options}\n}\n${site}`);
    return ['run', '--config', 'Caddyfile'];
  },
};
