#include <bits/stdc++.h>
#include <conio.h>
#include <windows.h>
using namespace std;
struct B{int n,x,y;};
deque<B> cola;
vector<B> bolsillo[2];
HANDLE con=GetStdHandle(STD_OUTPUT_HANDLE);
void en(int x,int y,string s,int color=7){
    SetConsoleCursorPosition(con,{(short)x,(short)y});
    SetConsoleTextAttribute(con,color);
    cout<<s<<flush;
}
int tro(int x,int y){ return (y<3||y>17)&&(x<4||x>66||abs(x-35)<3); }
void base(){
    system("cls");
    for(int y=0;y<=20;y++){
        string s;
        for(int x=0;x<=70;x++) s+=tro(x,y)?219:y%20==0?'=':x%70==0?'|':' ';
        en(0,y,s,2);
    }
    for(int i=cola.size();i--;) en(cola[i].x,cola[i].y,to_string(cola[i].n),i?15:14);
}
int main(){
    mt19937 g(time(0));
    char resp;
    do{
        cola.clear(); bolsillo[0].clear(); bolsillo[1].clear();
        set<pair<int,int>> usado;
        while(cola.size()<9){
            int x=4+g()%62,y=3+g()%15;
            if(usado.insert({x,y}).second) cola.push_back({(int)cola.size()+1,x,y});
        }
        int j=0; DWORD t0=GetTickCount();
        while(!cola.empty()&&GetTickCount()-t0<180000){
            base();
            en(0,21,string(j?"  ":"* ")+"Jugador 1: "+to_string(bolsillo[0].size()));
            en(0,22,string(j?"* ":"  ")+"Jugador 2: "+to_string(bolsillo[1].size()));
            en(25,21,"(* = tira)  bola "+to_string(cola[0].n)+"  seg "+to_string((GetTickCount()-t0)/1000));
            int k=getch();
            if(k!=224) continue;
            k=getch();
            int u=k==75||k==80?-1:1, v=k==72||k==75?-1:1, r=0;
            B &b=cola[0];
            while(1){
                bool h=(b.x+u)%70==0, w=(b.y+v)%20==0;
                if((h||w)&&++r>3) break;
                if(h) u=-u;
                if(w) v=-v;
                en(b.x,b.y," ");
                b.x+=u; b.y+=v;
                if(tro(b.x,b.y)){ bolsillo[j].push_back(b); cola.pop_front(); break; }
                en(b.x,b.y,to_string(b.n),14);
                Sleep(30);
            }
            j^=1;
        }
        system("cls");
        int p=bolsillo[0].size(),q=bolsillo[1].size();
        printf("Jugador 1: %d embocadas, %d no embocadas\nJugador 2: %d embocadas, %d no embocadas\n",p,9-p,q,9-q);
        puts(p==q?"Empate":p>q?"Ganador: Jugador 1":"Ganador: Jugador 2");
        cout<<"Otra? s/n "; resp='n'; cin>>resp;
    }while(resp=='s');
}
