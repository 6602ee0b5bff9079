import { searcherOf } from '../../analysis/search/searcher';
import { serveJobs } from '../../platform/threads';

serveJobs(searcherOf);
