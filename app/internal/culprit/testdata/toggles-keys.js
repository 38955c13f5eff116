const input=require('fs').readFileSync(0).toString().trim().split('\n');
const [N,M]=input.shift().split(' ').map(Number);
const g=input.map(s=>s.split(''));
const v=Array.from({length:N},()=>Array.from({length:M},()=>Array(64).fill(false)));
const q=[];let answer=-1;
g.forEach((r,i)=>r.forEach((c,j)=>{if(c==='0'){q.push([i,j,0,0]);v[i][j][0]=true}}));
while(q.length){
  const [x,y,k,d]=q.shift();
  if(g[x][y]==='1'){answer=d;break}
  for(const [a,b] of [[x+1,y],[x-1,y],[x,y+1],[x,y-1]]){
    if(a<0||b<0||a>=N||b>=M||g[a][b]==='#')continue;
    let nk=k;const c=g[a][b];
    if(/[a-f]/.test(c))nk^=1<<(c.charCodeAt(0)-97);
    if(/[A-F]/.test(c)&&!(k&1<<(c.charCodeAt(0)-65)))continue;
    if(v[a][b][nk])continue;
    v[a][b][nk]=true;
    q.push([a,b,nk,d+1]);
  }
}
console.log(answer);
