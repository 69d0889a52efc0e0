#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;
// cada bola es un solo numero: fila*100 + columna
// moverse en diagonal es sumar 101, 99, -99 o -101
map<int,int> donde;
set<int> troneras;
struct Bola { int numero, casilla; };
vector<Bola> de[2];
int tiros[2], j;

void ver(){
    string s = " " + string(70,'_') + " \n";
    char g[2200];
    memset(g,' ',sizeof(g));
    for(auto it=donde.rbegin(); it!=donde.rend(); ++it) g[it->second]='0'+it->first;
    for(int t: troneras) g[t]=(char)219;
    for(int f=1;f<=20;f++) s += "|" + string(g+f*100+1,70) + "|\n";
    system("cls");
    cout<<s<<" "<<string(70,'-')<<"\n";
    cout<<"P1 ["<<string(de[0].size(),'o')<<"]  P2 ["<<string(de[1].size(),'o')<<"]   turno: P"<<j+1<<endl;
}
bool rodar(int &p,int paso,int rebotes){
    if(troneras.count(p)) return true;
    if(rebotes==3) return false;
    int q=p+paso;
    if(q%100==0) return rodar(p,paso+2,rebotes+1);
    if(q%100==71) return rodar(p,paso-2,rebotes+1);
    if(q/100==0) return rodar(p,paso+200,rebotes+1);
    if(q/100==21) return rodar(p,paso-200,rebotes+1);
    p=q;
    ver();
    Sleep(20);
    return rodar(p,paso,rebotes);
}
int main(){
    srand(time(0));
    for(int f: {100,2000}) for(int c: {1,2,35,36,69,70}) troneras.insert(f+c);
    set<int> usadas=troneras;
    for(int n=1;n<=9;){
        int p=(rand()%20+1)*100+rand()%70+1;
        if(usadas.insert(p).second) donde[n++]=p;
    }
    map<int,int> paso={{72,-99},{77,101},{80,99},{75,-101}};
    auto ini=time(0);
    while(donde.size() && time(0)-ini<180){
        ver();
        cout<<"tira con las flechas"<<endl;
        int k=getch();
        while(!paso.count(k)) k=getch();
        auto b=donde.begin();
        tiros[j]++;
        if(rodar(b->second,paso[k],0)){
            de[j].push_back({b->first,b->second});
            donde.erase(b);
        }
        j^=1;
    }
    system("cls");
    for(int i: {0,1}) cout<<"P"<<i+1<<" metio "<<de[i].size()<<" y fallo "<<tiros[i]-de[i].size()<<endl;
    if(de[0].size()!=de[1].size()) cout<<"gana P"<<(de[0].size()>de[1].size()?1:2)<<endl;
    else cout<<"empate"<<endl;
}
